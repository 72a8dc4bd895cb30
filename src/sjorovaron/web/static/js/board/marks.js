// Marks on the board for what can be pointed at. They hold no rules: each comes with what it does.

import { sprite, svg } from "../lib/dom.js";
import { path } from "./effects.js";
import { hexagon } from "./geometry.js";
import { Tooltip } from "./tooltip.js";

/** @import { Obstacle } from "./free-space.js" */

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

export class Marks {
  #board;
  /** @type {Map<Element, Mark>} */
  #shown = new Map();
  /** @type {(Element | Tooltip)[]} */
  #preview = [];
  /** @type {Mark | null} */
  #picked = null;
  #pirate = "";
  /** @type {Cell[]} */
  #danger = [];
  #showsDanger = false;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** In place of those that are there.
   * @param {Mark[]} marks @param {string} pirate whose colour the routes get */
  set(marks, pirate = "") {
    const [cells, targets, paths] = ["cell-marks", "target-marks", "paths"].map(this.#board.layer);
    for (const layer of [cells, targets, paths]) layer.replaceChildren();
    targets.classList.remove("seen");
    this.#shown.clear();
    this.#pirate = pirate;
    const lesson = marks.some((mark) => mark.emphasis === "wanted");
    cells.classList.toggle("lesson", lesson);
    this.pick(null);
    // The last drawn lies on top, and the first is the best.
    for (const mark of [...marks].reverse()) {
      const node = draw(mark, this.#board);
      this.#shown.set(node, mark);
      (mark.kind === "target" ? targets : cells).append(node);
      if (mark.kind === "target") paths.append(path(mark.way, pirate, "fire"));
      if (mark.emphasis === "wanted" && mark.kind !== "target") this.addArrow(mark.at);
      node.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && this.preview(mark));
      node.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.preview(this.#picked));
    }
  }

  get points() {
    return [...this.#shown.values()].map((mark) => mark.at);
  }

  /** Presses the mark that a tap has hit. Returns whether there was one.
   * @param {Element} target */
  tap(target, confirms = false) {
    const mark = this.#shown.get(target.closest(".mark") ?? target);
    target.closest(".mark")?.classList.add("picked");
    mark?.press(!confirms || mark === this.#picked);
    return Boolean(mark);
  }

  /** Shows a mark as the one that is about to be played.
   * @param {Mark | null} mark */
  pick(mark) {
    this.#picked = mark;
    for (const [node, other] of this.#shown) node.classList.toggle("picked", other === mark);
    this.preview(mark);
  }

  /** Shows the way to a mark, and what it brings.
   * @param {Preview | null} mark */
  preview(mark) {
    for (const node of this.#preview.splice(0)) node.remove();
    if (!mark) return;
    const { kind, at, tip, way, sights = [] } = mark;
    const lines = sights.map((target) => path([at, target], this.#pirate, "fire"));
    if (way.length && kind !== "target") lines.push(path(way, this.#pirate));
    this.#board.layer("paths").append(...lines);
    this.#preview = tip ? [...lines, new Tooltip(this.#board, at, tip)] : lines;
    this.#board.placeLabelsSoon();
  }

  /** Returns where it lies, if there is one.
   * @param {Obstacle[]} obstacles */
  placeTooltip(obstacles) {
    return this.#preview.flatMap((part) => (part instanceof Tooltip ? [part.place(obstacles)] : []));
  }

  /** Over the figures, since what is worth walking to often has somebody lying on it. It goes with the marks.
   * @param {Point} at */
  addArrow(at) {
    const arrow = this.#board.grown([svg("path", { class: "arrow", d: "M0-26l-13-16h7v-14h12v14h7z" })]);
    this.#board.layer("target-marks").append(svg("g", { transform: `translate(${at})` }, arrow));
  }

  /** The arrows stop bobbing. While they bob, the browser paints the figures and marks anew for each part of a tap. */
  stillArrows() {
    this.#board.layer("target-marks").classList.add("seen");
  }

  /** @param {boolean} shown */
  showDanger(shown) {
    this.#showsDanger = shown;
    this.setDanger(this.#danger);
  }

  /** The cells that an enemy can shoot at, for `showDanger`. They are hatched, so that colour is not the only sign.
   * @param {Cell[]} cells */
  setDanger(cells) {
    this.#danger = cells;
    const { grid, layer } = this.#board;
    const d = `${hexagon(grid.layout.radius - 1)}M-22 4L4-22M-16 16L16-16M-4 22L22-4`;
    const hatch = (/** @type {Cell} */ cell) => svg("path", { d, transform: `translate(${grid.centre(cell)})` });
    layer("dangers").replaceChildren(...(this.#showsDanger ? cells : []).map(hatch));
  }
}

/** @param {Mark} mark @param {Board} board */
function draw({ kind, cell, at, emphasis = "", sights = [] }, board) {
  const { radius, kinds } = board.grid.layout;
  const node = svg("g", { class: `mark ${kind} ${emphasis}`, transform: `translate(${at})`, "data-cell": cell });
  if (kind === "target") {
    const sight = (/** @type {string} */ look) =>
      svg("path", { class: look, d: "M0-43a29 29 0 1 0 .01 0zM0-50v14M0 8v14M-36-14h14M22-14h14" });
    // The sight grows, but must not take taps that are meant for the cells round it.
    node.append(svg("circle", { class: "reach", cy: -12, r: 25 }), board.grown([sight("rim"), sight("shape")]));
    return node;
  }
  // What a cell brings has a sign as well as a colour: a star for a prize, a sight for a shot.
  const sign = svg("path", {
    class: sights.length && !emphasis ? "aim" : "dot",
    d: emphasis ? STAR : sights.length ? SIGHT : DOT,
  });
  /** @type {SVGElement[]} */
  const parts = [svg("path", { class: "shape", d: hexagon(radius - 3) }), sign];
  node.classList.toggle("see-through", ["mortar", "site", "jetty"].includes(kinds[cell]));
  const reach = svg("path", { class: "reach", d: hexagon(radius * (kind === "boat" ? 3 : 1)) });
  if (kind === "boat" && !emphasis) parts[1] = sprite("boat", "rotate(-30) scale(.85)");
  node.append(reach, ...(kind === "boat" ? [board.grown(parts, 3.4)] : parts));
  return node;
}
