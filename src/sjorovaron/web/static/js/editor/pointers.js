// One finger or the mouse draws. Two fingers, the wheel and the mouse's other buttons move the camera.

import { wheelFactor } from "../board/wheel.js";
import { gridOf } from "./draft.js";
import { grabbed } from "./tools.js";

/** @import { Camera } from "./camera.js" */
/** @import { Stylus } from "./stylus.js" */

/** @param {HTMLElement} viewport @param {Camera} camera @param {Stylus} stylus
 * @param {(cell: Cell | null) => void} pointedAt */
export function listenToPointers(viewport, camera, stylus, pointedAt) {
  /** @type {Map<number, PointerEvent>} */
  const held = new Map();
  const cellAt = (/** @type {PointerEvent} */ event) => gridOf(stylus.draft).cellAt(camera.pointOf(event));
  const isOnHandle = (/** @type {Event} */ { target }) => target instanceof Element && target.closest("#handles");

  viewport.addEventListener("pointerdown", (event) => {
    if (isOnHandle(event)) return;
    if (event.isPrimary) held.clear();
    held.set(event.pointerId, event);
    viewport.setPointerCapture(event.pointerId);
    // The first finger of a pinch has already begun a stroke.
    if (held.size > 1) return stylus.cancel();
    const cell = cellAt(event);
    pointedAt(cell);
    if (!cell || event.button !== 0) return;
    if (stylus.tool.name !== "move" || grabbed(stylus.tool, stylus.draft, cell)) stylus.press(cell);
  });

  viewport.addEventListener("pointermove", (event) => {
    const before = held.get(event.pointerId);
    if (before) held.set(event.pointerId, event);
    if (stylus.isDown && before) {
      // A quick curve comes as few events, each with the points that it stands for. Plain HTTP withholds those.
      for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) stylus.moveTo(cellAt(point));
    } else if (before) {
      moveCamera(
        camera,
        before,
        event,
        [...held.values()].find((other) => other !== event),
      );
    } else if (!stylus.isDown) {
      const cell = isOnHandle(event) ? null : cellAt(event);
      stylus.moveTo(cell);
      pointedAt(cell);
    }
  });

  viewport.addEventListener("pointerup", (event) => held.delete(event.pointerId) && stylus.lift());
  viewport.addEventListener("pointercancel", (event) => held.delete(event.pointerId) && stylus.cancel());
  viewport.addEventListener("pointerleave", () => stylus.moveTo(null));
  // Or a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
  viewport.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
  // Or the mouse events that stand in for a tap would take the focus from a field that the tap has opened.
  viewport.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  viewport.addEventListener("contextmenu", (event) => event.preventDefault());

  viewport.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.magnify(wheelFactor(event), event);
  });
}

/** @param {Camera} camera @param {PointerEvent} before @param {PointerEvent} now @param {PointerEvent} [other] finger */
function moveCamera(camera, before, now, other) {
  const share = other ? 0.5 : 1;
  camera.pan((now.clientX - before.clientX) * share, (now.clientY - before.clientY) * share);
  if (!other) return;
  const [was, is] = [before, now].map((one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
  const middle = { clientX: (now.clientX + other.clientX) / 2, clientY: (now.clientY + other.clientY) / 2 };
  camera.magnify(is / (was || 1), middle);
}
