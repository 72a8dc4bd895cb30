// What the brushes, the fill and the eraser do to a draft.

import { arrowsOf, drain, withArrows } from "./currents.js";
import { gridOf, isWater, terrainAt, withTerrain } from "./draft.js";
import { piecesOf, without } from "./pieces.js";

/** @import { Terrain } from "./draft.js" */

/** The currents follow: they are cut where the water is gone, and new water flows into those beside it.
 * @param {Draft} draft @param {[Cell, Terrain][]} cells */
export function repaint(draft, cells) {
  const painted = withTerrain(draft, cells);
  const changed = cells.map(([cell]) => cell).filter((cell) => isWater(draft, cell) !== isWater(painted, cell));
  if (!changed.length) return painted;
  const arrows = arrowsOf(painted);
  drain(painted, arrows, changed);
  return withArrows(painted, arrows);
}

/** @param {Draft} draft @param {Cell[]} cells @param {Terrain} terrain */
export const paint = (draft, cells, terrain) =>
  repaint(
    draft,
    cells.map((cell) => [cell, terrain]),
  );

/** What a fill covers: all of the same terrain that hangs together with the cell.
 * @param {Draft} draft @param {Cell} cell */
export const patchAt = (draft, cell) =>
  gridOf(draft).region(cell, (near) => terrainAt(draft, near) === terrainAt(draft, cell));

/** It takes off one layer, the one that it starts on: the pieces, what lies on the land, or all down to the sea.
 * @param {Draft} draft @param {Cell} start @param {Cell[]} cells */
export function erase(draft, start, cells) {
  const pieces = piecesOf(draft).filter((piece) => cells.includes(piece.cell));
  if (pieces.some((piece) => piece.cell === start)) return without(draft, pieces);
  const isBare = (/** @type {Cell} */ cell) => ["land", "sea"].includes(terrainAt(draft, cell));
  if (isBare(start)) return paint(without(draft, pieces), cells, "sea");
  const grid = gridOf(draft);
  const isOffshore = (/** @type {Cell} */ cell) =>
    isWater(draft, cell) && grid.neighbours(cell).filter((near) => terrainAt(draft, near) === "sea").length > 1;
  return repaint(
    draft,
    cells.filter((cell) => !isBare(cell)).map((cell) => [cell, isOffshore(cell) ? "sea" : "land"]),
  );
}
