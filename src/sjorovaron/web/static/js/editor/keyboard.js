// The arrow keys move a cursor over the board. Space taps there, and Enter begins and ends a drag.

import { clamp } from "../board/geometry.js";
import { gridOf } from "./draft.js";
import { cellName, centre, columnAndRow } from "./hex-grid.js";

/** @import { Camera } from "./camera.js" */
/** @import { Stylus } from "./stylus.js" */

/** The cell above or below in the same column is always a neighbour.
 * @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** @param {HTMLElement} viewport @param {Camera} camera @param {Stylus} stylus @param {(cell: Cell) => void} describe */
export function listenToKeys(viewport, camera, stylus, describe) {
  /** @type {Cell | null} */
  let cursor = null;

  /** @param {Point} step */
  function move([east, south]) {
    const { columns, rows } = gridOf(stylus.draft);
    const [column, row] = cursor ? columnAndRow(cursor) : [columns >> 1, rows >> 1];
    cursor = cellName(clamp(column + east, 0, columns - 1), clamp(row + south, 0, rows - 1));
    stylus.moveTo(cursor);
    camera.reveal(centre(cursor));
    return cursor;
  }

  viewport.addEventListener("focus", () => viewport.matches(":focus-visible") && describe(move([0, 0])));
  viewport.addEventListener("blur", () => stylus.isDown && stylus.cancel());
  viewport.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.target !== viewport || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!ARROWS[key] && !ZOOMS[key] && ![" ", "Enter", "Escape"].includes(key)) return;
    event.preventDefault();
    camera.magnify(ZOOMS[key] ?? 1);
    const [cell, wasDown] = [move(ARROWS[key] ?? [0, 0]), stylus.isDown];
    if (key === "Escape") stylus.cancel();
    if (!wasDown && (key === " " || key === "Enter")) stylus.press(cell);
    if (key === " " || (wasDown && key === "Enter")) stylus.lift();
    describe(cell);
  });
}
