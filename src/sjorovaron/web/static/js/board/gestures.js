// Drag, pinch and wheel move the camera. What is none of those is a tap.

import { between, distance } from "./geometry.js";
import { wheelFactor } from "./wheel.js";

/** @import { Camera } from "./camera.js" */

const SLOP = 7; // pixels that a finger may slip and still tap

/** @param {HTMLElement} viewport @param {Camera} camera @param {AbortSignal} signal ends the listening
 * @param {(point: Point, target: Element, byFinger: boolean) => void} tap */
export function listenForGestures(viewport, camera, signal, tap) {
  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = (event) => {
    const { left, top } = viewport.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let dragged = false;
  let byFinger = false;

  viewport.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pointOf(event));
    dragged = fingers.size > 1;
    byFinger = event.pointerType !== "mouse";
  });

  /** @param {PointerEvent} event */
  const move = (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const now = pointOf(event);
    if (!dragged && distance(before, now) < SLOP) return;
    dragged = true;
    viewport.classList.add("dragged");
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    const share = other ? 0.5 : 1;
    camera.pan((now[0] - before[0]) * share, (now[1] - before[1]) * share);
    if (other) camera.magnify(distance(now, other) / (distance(before, other) || 1), between(now, other, 0.5));
    fingers.set(event.pointerId, now);
  };
  /** @param {PointerEvent} event */
  const lift = (event) => {
    fingers.delete(event.pointerId);
    viewport.classList.remove("dragged");
  };
  // On the window, since a drag goes on outside the board.
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });

  viewport.addEventListener("click", (event) => {
    if (!dragged && event.target instanceof Element) tap(camera.toWorld(pointOf(event)), event.target, byFinger);
    dragged = false;
  });

  // On an element, unlike on the window, a wheel listener is not passive.
  viewport.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.magnify(wheelFactor(event), pointOf(event));
  });
}
