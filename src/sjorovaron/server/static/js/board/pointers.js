// Points out, on the screen's edge, whoever and whatever matters and is out of sight.

import { button, byId } from "../dom.js";
import { camera } from "./camera.js";
import { distance } from "./chart.js";
import { markedPoints } from "./marks.js";

const INSET = 24;
const APART = 36;

/** @typedef {{ at: Point, label: string, face: Element }} Sight */

/** @type {{ at: Point, node: HTMLElement }[]} */
let pointers = [];

/** @param {Sight[]} sights */
export function setPointers(sights) {
  pointers = sights.map(({ at, label, face }) => ({
    at,
    node: button({ class: "pointer", title: label, tabindex: -1 }, () => camera.locate([at]), face),
  }));
  byId("pointers").replaceChildren(...pointers.map((pointer) => pointer.node));
  place();
}

function place() {
  const { top, width, height } = camera.room;
  const marked = markedPoints().map(camera.toScreen);
  /** @type {Point[]} */
  const taken = [];
  for (const { at, node } of pointers) {
    const [x, y] = camera.toScreen(at);
    node.hidden = x > 0 && x < innerWidth && x < width + APART && y > 0 && y < top + height + 10;
    if (node.hidden) continue;
    const [dx, dy] = [x - width / 2, y - top - height / 2];
    const [toSide, toEnd] = [(width / 2 - INSET) / Math.abs(dx), (height / 2 - INSET) / Math.abs(dy)];
    const share = Math.min(toSide, toEnd);
    /** @type {Point} */
    const spot = [width / 2 + dx * share, top + height / 2 + dy * share];
    const along = toSide < toEnd ? 1 : 0;
    while (taken.some((other) => distance(other, spot) < APART - 1)) {
      spot[along] -= APART * (Math.sign([dx, dy][along]) || 1);
    }
    taken.push(spot);
    node.classList.toggle(
      "in-the-way",
      marked.some((mark) => distance(mark, spot) < INSET + 25 * camera.zoom),
    );
    node.style.translate = `${spot[0]}px ${spot[1]}px`;
    node.style.setProperty("--toward", `${Math.atan2(y - spot[1], x - spot[0])}rad`);
  }
}

camera.watch(place);
