// Marks on the board for what can be pointed at. They hold no rules: each comes with what it does.

import { listChoices } from "../game/turn/choice-list.js";
import { find, sprite, svg } from "../lib/dom.js";
import { confirms } from "../lib/preferences.js";
import { bubble, path } from "./effects.js";
import { above, chart, hexagon } from "./grid.js";
import { grown } from "./growth.js";

/**
 * @typedef {object} Preview
 * @property {"cell" | "boat" | "leap" | "target"} kind
 * @property {Point} at
 * @property {string} tip shown while it is pointed at
 * @property {Point[]} way the route or the line of fire that leads there
 * @property {Point[]} [sights] whom he could shoot from there
 *
 * @typedef {object} Pressable
 * @property {Cell} cell
 * @property {string} label for those who cannot see it
 * @property {"prize" | "wanted" | ""} [emphasis]
 * @property {(sure: boolean) => void} press a first tap is not sure, if moves are to be confirmed
 *
 * @typedef {Preview & Pressable} Mark
 */

const STAR = "M0-11l3 7.500 8 .5-6 5.500 2 8-7-4.500-7 4.500 2-8-6-5.500 8-.5z";
const SIGHT = "M0-6a6 6 0 1 0 .01 0zM0-10v7M0 3v7M-10 0h7M3 0h7";
const DOT = "M0-4a4 4 0 1 0 .01 0z";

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
  cells.classList.toggle(
    "lesson",
    marks.some((mark) => mark.emphasis === "wanted"),
  );
  pick(null);
  // The last drawn lies on top, and the first is the best.
  for (const mark of [...marks].reverse()) {
    const node = draw(mark);
    shown.set(node, mark);
    (mark.kind === "target" ? targets : cells).append(node);
    if (mark.kind === "target") paths.append(path(mark.way, pirate, "fire"));
    if (mark.emphasis === "wanted" && mark.kind !== "target") pointAt(mark.at);
    node.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && point(mark));
    node.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && point(picked));
  }
  // The other kinds have a call of their own on the action bar.
  listChoices(
    marks.filter((mark) => mark.kind === "cell" || mark.kind === "boat"),
    pick,
  );
}

export const markedPoints = () => [...shown.values()].map((mark) => mark.at);

/** Presses the mark that a tap has hit. Returns whether there was one.
 * @param {Element} target @param {boolean} byFinger */
export function tapMark(target, byFinger) {
  const mark = shown.get(target.closest(".mark") ?? target);
  target.closest(".mark")?.classList.add("picked");
  mark?.press(!confirms(byFinger) || mark === picked);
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
 * @param {Preview | null} mark */
export function point(mark) {
  for (const node of preview) node.remove();
  preview = [];
  if (!mark) return;
  const lines = (mark.sights ?? []).map((target) => path([mark.at, target], pirate, "fire"));
  if (mark.way.length && mark.kind !== "target") lines.push(path(mark.way, pirate));
  paths.append(...lines);
  preview = mark.tip ? [...lines, bubble(above(mark.at, mark.kind === "target" ? 54 : 32), mark.tip, "tip")] : lines;
}

/** An arrow over the figures, since what is worth walking to often has somebody lying on it. It goes with the marks.
 * @param {Point} at */
export function pointAt(at) {
  const arrow = svg("path", { class: "arrow", d: "M0-26l-13-16h7v-14h12v14h7z" });
  targets.append(svg("g", { transform: `translate(${at})` }, grown([arrow])));
}

/** @param {Mark} mark */
function draw({ kind, cell, at, emphasis = "", sights = [] }) {
  const node = svg("g", { class: `mark ${kind} ${emphasis}`, transform: `translate(${at})`, "data-cell": cell });
  if (kind === "target") {
    const sight = (/** @type {string} */ look) =>
      svg("path", { class: look, d: "M0-43a29 29 0 1 0 .01 0zM0-50v14M0 8v14M-36-14h14M22-14h14" });
    // The sight grows, but must not take taps that are meant for the cells round it.
    node.append(svg("circle", { class: "reach", cy: -12, r: 25 }), grown([sight("rim"), sight("shape")]));
    return node;
  }
  // What a cell brings has a sign as well as a colour: a star for a prize, a sight for a shot.
  const sign = svg("path", {
    class: sights.length && !emphasis ? "aim" : "dot",
    d: emphasis ? STAR : sights.length ? SIGHT : DOT,
  });
  const parts = [svg("path", { class: "shape", d: hexagon(chart.radius - 3) }), sign];
  node.classList.toggle("see-through", ["mortar", "site", "jetty"].includes(chart.kinds[cell]));
  const reach = svg("path", { class: "reach", d: hexagon(chart.radius * (kind === "boat" ? 3 : 1)) });
  node.append(
    reach,
    ...(kind === "boat"
      ? [grown(emphasis ? parts : [parts[0], sprite("boat", "rotate(-30) scale(.85)")], 3.4)]
      : parts),
  );
  return node;
}
