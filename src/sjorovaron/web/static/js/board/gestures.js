// Drag, pinch, wheel and keys move the camera. What is none of those is a tap.

import { byId } from "../lib/dom.js";
import { camera } from "./camera.js";
import { between, distance } from "./grid.js";

const SLOP = 7; // pixels that a finger may slip and still tap
const ZOOM_STEP = 1.35;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] };

const viewport = byId("viewport");

/** @param {MouseEvent} event @returns {Point} */
function pointOf(event) {
  const { left, top } = viewport.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** @param {(point: Point, target: Element, byFinger: boolean) => void} tap */
export function listenForGestures(tap) {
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

  addEventListener("pointermove", (event) => {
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
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      viewport.classList.remove("dragged");
    });
  }

  viewport.addEventListener("click", (event) => {
    if (!dragged && event.target instanceof Element) tap(camera.toWorld(pointOf(event)), event.target, byFinger);
    dragged = false;
  });

  viewport.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // Firefox counts lines; a pinch on a touchpad comes as small turns of the wheel with Ctrl.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      camera.magnify(2 ** (-Math.max(-200, Math.min(200, pixels)) / 450), pointOf(event));
    },
    { passive: false },
  );

  addEventListener("keydown", (event) => {
    const elsewhere =
      event.target instanceof Element && event.target.closest("dialog, select, #log, #chat-panel, #review-seat");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) camera.pan(...arrow);
    // A letter or a sign is no shortcut while the focus is elsewhere on the page (WCAG 2.1.4).
    if ((event.key === "+" || event.key === "-") && !document.activeElement?.closest(".bar, #pirate-cards"))
      byId(event.key === "+" ? "zoom-in" : "zoom-out").click();
  });

  byId("zoom-in").addEventListener("click", () => camera.magnify(ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => camera.magnify(1 / ZOOM_STEP));
  byId("whole").addEventListener("click", () => camera.showWhole());
  byId("locate").addEventListener("click", () => camera.locate());
}
