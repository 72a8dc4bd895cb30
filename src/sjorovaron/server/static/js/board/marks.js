// Marks on the board for what can be pointed at. They hold no rules: each comes with what it does.

import { find, svg } from "../dom.js";
import { camera } from "./camera.js";
import { above, chart, hexagon } from "./chart.js";
import { bubble, path } from "./effects.js";

/**
 * @typedef {object} Mark
 * @property {"cell" | "cell prize" | "boat" | "leap" | "target"} kind
 * @property {Cell} cell
 * @property {Point} at
 * @property {string} label for those who cannot see it
 * @property {string} tip shown while it is pointed at
 * @property {Point[]} way the route or the line of fire that leads there
 * @property {(sure: boolean) => void} press a finger's first tap is not sure
 */

const cells = find("#cell-marks", SVGGElement);
const targets = find("#target-marks", SVGGElement);
const paths = find("#paths", SVGGElement);

/** @type {Map<Element, Mark>} */
const shown = new Map();
/** @type {Element[]} */
let preview = [];
/** @type {Mark | null} */
let picked = null;
let pirate = "";

/** @param {Mark[]} marks @param {string} whose */
export function setMarks(marks, whose = "") {
  for (const layer of [cells, targets, paths]) layer.replaceChildren();
  shown.clear();
  pirate = whose;
  pick(null);
  for (const mark of marks) {
    const node = draw(mark);
    shown.set(node, mark);
    (mark.kind === "target" ? targets : cells).append(node);
    if (mark.kind === "target") paths.append(path(mark.way, pirate, "fire"));
    node.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && point(mark));
    node.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && point(picked));
    node.addEventListener("focus", () => {
      if (!node.matches(":focus-visible")) return;
      camera.show([mark.at]);
      point(mark);
    });
    node.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && mark.press(true));
  }
}

export const markedPoints = () => [...shown.values()].map((mark) => mark.at);

/** Presses the mark that a tap has hit. Returns whether there was one.
 * @param {Element} target @param {boolean} byFinger */
export function tapMark(target, byFinger) {
  const mark = shown.get(target.closest(".mark") ?? target);
  mark?.press(!byFinger || mark === picked);
  return Boolean(mark);
}

/** Holds a mark out as the one that is about to be played.
 * @param {Mark | null} mark */
export function pick(mark) {
  picked = mark;
  for (const [node, other] of shown) node.classList.toggle("picked", other === mark);
  point(mark);
}

/** Shows the way to a mark, and what it brings.
 * @param {Pick<Mark, "kind" | "at" | "tip" | "way"> | null} mark */
export function point(mark) {
  for (const node of preview) node.remove();
  preview = [];
  if (mark?.way.length && mark.kind !== "target") preview.push(paths.appendChild(path(mark.way, pirate)));
  if (mark?.tip) preview.push(bubble(above(mark.at, mark.kind === "target" ? 54 : 32), mark.tip, "tip"));
}

/** @param {Mark} mark */
function draw({ kind, cell, at, label }) {
  const sight = (/** @type {string} */ look) =>
    svg("path", { class: look, d: "M0-43a29 29 0 1 0 .01 0zM0-50v14M0 8v14M-36-14h14M22-14h14" });
  const parts =
    kind === "target"
      ? [svg("g", { class: "grown" }, sight("rim"), sight("shape"))]
      : [
          svg("path", { class: "reach", d: hexagon(chart.radius * (kind === "boat" ? 3 : 1)) }),
          svg(
            "g",
            { class: "beacon" },
            svg("path", { class: "shape", d: hexagon(chart.radius - 3) }),
            svg("circle", { class: "dot", r: 4 }),
          ),
        ];
  const attributes = { class: `mark ${kind}`, transform: `translate(${at})`, "data-cell": cell };
  return svg("g", { ...attributes, role: "button", tabindex: 0, "aria-label": label }, ...parts);
}
