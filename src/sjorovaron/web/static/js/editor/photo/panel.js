// Trace a photo: it lies under the grid, and four pins pull it until its hexagons match.

import { byId, find, html, icon, onClick, onFilePicked } from "../../lib/dom.js";
import { recall, remember } from "../../lib/local-storage.js";
import { t } from "../../lib/words.js";
import { gridOf } from "../draft.js";
import { ARROWS } from "../keyboard.js";
import { repaint } from "../terrain-edits.js";
import { guessTerrain } from "./guess.js";
import { canvasOf, keepPhoto, keptPhoto } from "./kept-photo.js";
import { cssMatrix, perspective } from "./perspective.js";
import { dragged, fitted, toPhoto } from "./placement.js";

/** @import { Placement } from "./placement.js" */
/** @typedef {{ canvas: HTMLCanvasElement, placement: Placement, turns: number }} Photo */

/** Which pins each handle pulls. The last moves the whole photo. */
const HANDLES = [[0], [1], [2], [3], [0, 1, 2, 3]];
const NUDGE = 3;

/** @type {MountPanel} */
export function mount(editor, panel) {
  const [picker, opacity] = ["#photo-file", "#terrain-opacity"].map((id) => find(id, HTMLInputElement, panel));
  /** @type {Photo | null} */
  let photo = null;
  const handles = HANDLES.map((pins) => handle(editor.view, pins, pull));

  /** @param {number[]} pins @param {Point} by */
  function pull(pins, by) {
    if (photo) lay({ ...photo, placement: dragged(photo.placement, pins, by) });
  }

  /** @param {Photo | null} laid */
  function lay(laid) {
    if (laid?.canvas !== photo?.canvas) {
      editor.view.underlay.replaceChildren(...(laid ? [laid.canvas] : []));
      editor.view.handles.replaceChildren(...(laid ? handles : []));
    }
    photo = laid;
    byId("photo-tools").hidden = !laid;
    byId("photo-about").hidden = Boolean(laid);
    editor.view.setTerrainOpacity(laid ? opacity.valueAsNumber : 1);
    if (!laid) return;
    const { inPhoto, onBoard } = laid.placement;
    remember("photo-placement", laid.placement, "sessionStorage");
    remember("photo-opacity", opacity.value, "sessionStorage");
    laid.canvas.style.transform = cssMatrix(perspective(inPhoto, onBoard), inPhoto[0]);
    for (const [n, pins] of HANDLES.entries()) {
      const [x, y] = [0, 1].map((axis) => pins.reduce((sum, pin) => sum + onBoard[pin][axis], 0) / pins.length);
      Object.assign(handles[n].style, { left: `${x}px`, top: `${y}px` });
    }
  }

  /** @param {HTMLCanvasElement} canvas @param {number} turns */
  function fit(canvas, turns) {
    lay({ canvas, turns, placement: fitted(canvas, gridOf(editor.draft), turns) });
    editor.view.showWhole();
  }

  function remove() {
    keepPhoto(null);
    lay(null);
  }

  onClick("pick-photo", () => picker.click());
  onFilePicked(picker, async (file) => {
    const canvas = await canvasOf(file);
    byId("photo-error").textContent = canvas ? "" : t("photo.unreadable");
    if (!canvas) return;
    opacity.value = opacity.defaultValue;
    fit(canvas, 0);
    keepPhoto(canvas);
  });
  opacity.addEventListener("input", () => lay(photo));
  onClick("turn-photo", () => photo && fit(photo.canvas, photo.turns + 1));
  onClick("remove-photo", () => {
    remove();
    byId("pick-photo").focus();
  });
  onClick("guess", () => {
    const pixels = photo?.canvas.getContext("2d")?.getImageData(0, 0, photo.canvas.width, photo.canvas.height);
    if (!photo || !pixels) return;
    editor.change(repaint(editor.draft, guessTerrain(pixels, gridOf(editor.draft), toPhoto(photo.placement))));
    editor.say(t("photo.guessed"));
  });

  const restored = keptPhoto().then((canvas) => {
    const placement = recall("photo-placement", "sessionStorage");
    opacity.value = recall("photo-opacity", "sessionStorage") ?? opacity.value;
    if (canvas && placement) lay({ canvas, placement, turns: 0 });
  });
  // Empty sea may be meant for tracing it again, but another island is not.
  editor.onStart(({ terrain }) => terrain.includes(".") && restored.then(remove));
}

/** @param {EditorView} view @param {number[]} pins @param {(pins: number[], by: Point) => void} pull */
function handle(view, pins, pull) {
  const label = pins.length > 1 ? t("photo.move") : t("photo.pin", { number: pins[0] + 1 });
  const node = html("button", { type: "button", class: "pin", "aria-label": label }, pins.length > 1 && icon("move"));
  /** @type {Point} */
  let last = [0, 0];
  node.addEventListener("pointerdown", (event) => {
    node.setPointerCapture(event.pointerId);
    last = view.pointOf(event);
  });
  node.addEventListener("pointermove", (event) => {
    if (!node.hasPointerCapture(event.pointerId)) return;
    const now = view.pointOf(event);
    pull(pins, [now[0] - last[0], now[1] - last[1]]);
    last = now;
  });
  node.addEventListener("keydown", (event) => {
    const [step, far] = [ARROWS[event.key], event.shiftKey ? 10 * NUDGE : NUDGE];
    if (!step) return;
    event.preventDefault();
    pull(pins, [step[0] * far, step[1] * far]);
  });
  return node;
}
