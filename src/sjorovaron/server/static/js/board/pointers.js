// Points out, on the screen's edge, whoever and whatever matters and is out of sight.

import { button, byId } from "../dom.js";
import { camera } from "./camera.js";

const INSET = 24;
const APART = 36;
const LENS = 205; // the camera's buttons take the upper right corner

/** @typedef {{ at: Point, label: string, face: Element }} Sight */

/** @type {{ at: Point, node: HTMLElement }[]} */
let pointers = [];

/** @param {Sight[]} sights */
export function setPointers(sights) {
  pointers = sights.map(({ at, label, face }) => ({
    at,
    node: button({ class: "pointer", title: label, "aria-label": label }, () => camera.locate([at]), face),
  }));
  byId("pointers").replaceChildren(...pointers.map((pointer) => pointer.node));
  place();
}

function place() {
  const { width, height } = camera.room;
  /** @type {Point[]} */
  const taken = [];
  for (const { at, node } of pointers) {
    const [x, y] = camera.toScreen(at);
    node.hidden = x > 0 && x < width && y > 0 && y < height + 10;
    if (node.hidden) continue;
    const [dx, dy] = [x - width / 2, y - height / 2];
    const share = Math.min((width / 2 - INSET) / Math.abs(dx), (height / 2 - INSET) / Math.abs(dy));
    let [left, top] = [width / 2 + dx * share, height / 2 + dy * share];
    const onASide = Math.abs(dx * share) > width / 2 - INSET - 1;
    if (top < LENS) left = Math.min(left, width - INSET - 52);
    const slide = -APART * (Math.sign(onASide ? dy : dx) || 1);
    while (taken.some((other) => Math.hypot(other[0] - left, other[1] - top) < APART - 1)) {
      if (onASide) top += slide;
      else left += slide;
    }
    taken.push([left, top]);
    node.style.translate = `${left}px ${top}px`;
    node.style.setProperty("--toward", `${Math.atan2(y - top, x - left)}rad`);
  }
}

camera.watch(place);
