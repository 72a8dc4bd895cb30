// Points out, on the screen's edge, whoever and whatever matters and is out of sight.

import { arrange, button, byId, html } from "../lib/dom.js";
import { camera } from "./camera.js";
import { distance } from "./grid.js";
import { markedPoints } from "./marks.js";

const INSET = 24;
const APART = 36;

/** @typedef {{ key: string, at: Point, label: string, face: () => Element }} Sight */
/** @typedef {{ key: string, at: Point, node: HTMLElement, pin: HTMLElement }} Pointer */

/** @type {Pointer[]} */
let pointers = [];

/** @param {Sight} sight */
function newPointer({ key, at, label, face }) {
  const pin = html("span", { class: "pin" });
  const node = button({ class: "pointer", title: label, tabindex: -1 }, () => camera.locate([pointer.at]), pin, face());
  /** @type {Pointer} */
  const pointer = { key, at, node, pin };
  return pointer;
}

/** @param {Sight[]} sights */
export function setPointers(sights) {
  pointers = sights.map((sight) =>
    Object.assign(pointers.find(({ key }) => key === sight.key) ?? newPointer(sight), { at: sight.at }),
  );
  arrange(
    byId("pointers"),
    pointers.map((pointer) => pointer.node),
  );
  place();
}

function place() {
  const { top, width, height } = camera.room;
  const marked = markedPoints().map(camera.toScreen);
  /** @type {Point[]} */
  const taken = [];
  for (const { at, node, pin } of pointers) {
    const [x, y] = camera.toScreen(at);
    node.hidden = x > 0 && x < width && y > top && y < top + height + 10;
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
    pin.style.rotate = `${Math.atan2(y - spot[1], x - spot[0]) + Math.PI / 4}rad`;
  }
}

camera.watch(place);
