// The sites' names, on ribbons. They stay large enough to read at any zoom, and step aside for what is in play.

import { svg } from "../lib/dom.js";
import { boxAround, eitherWay, freest } from "./free-space.js";
import { clamp, distance, translate } from "./geometry.js";

/** @import { Obstacle, Spot } from "./free-space.js" */

const [FONT, HEIGHT] = [14, 18]; // in the picture's units
const SMALLEST_FONT = 12; // in pixels, on a phone
const NEAR = 38; // further from its site than this, a name is hard to connect with it

export class SiteNames {
  /** @type {Obstacle[]} Where the names lie. */
  boxes = [];
  /** @type {{ site: Point, home: Point, width: number, node: SVGElement, ribbon: SVGElement, tether: SVGElement }[]} */
  #names = [];
  #scale = 1;
  /** @type {Spot[][]} For each name, at this scale: there are thousands. */
  #spots = [];
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#write(board.layer("names"), board.grid.layout);
  }

  /** Call it when the zoom has changed. */
  resize() {
    const { zoom, room } = this.#board.camera;
    const before = this.#scale;
    this.#scale = Math.max(1, Math.max(SMALLEST_FONT, room.width / 72) / (FONT * zoom));
    if (this.#scale !== before) this.#spots = [];
    const scale = `scale(${this.#scale.toFixed(3)})`;
    for (const { ribbon } of this.#names)
      if (ribbon.getAttribute("transform") !== scale) ribbon.setAttribute("transform", scale);
  }

  /** Each lies where the island's layout has it, or as near there as it can.
   * @param {Obstacle[]} obstacles */
  place(obstacles) {
    const sites = this.#names.map(({ site }) => ({ ...boxAround(site, 36), weight: 8 }));
    const height = HEIGHT * this.#scale;
    this.boxes = [];
    for (const [n, { site, home, node, tether, width: unscaled }] of this.#names.entries()) {
      const width = unscaled * this.#scale;
      this.#spots[n] ??= spotsFor(site, home, width, height);
      const at = freest(
        this.#spots[n],
        [width, height],
        [...obstacles, ...sites, ...this.boxes],
        this.#board.camera.island,
      );
      node.style.transform = translate(at);
      // A name that has moved, or that has outgrown its site, is tied to it.
      const tied = this.#scale > 2 || distance(at, home) > HEIGHT;
      const end = [clamp(site[0], at[0] - width / 3, at[0] + width / 3), at[1]];
      const d = tied ? `M${site}L${end}` : "";
      if (tether.getAttribute("d") !== d) tether.setAttribute("d", d);
      this.boxes.push({ ...boxAround(at, width + 4, height + 4), weight: 30 });
    }
  }

  /** @param {Element} layer @param {Api.Layout} layout */
  async #write(layer, { sites, labels, cells }) {
    await document.fonts.load(`600 ${FONT}px Vollkorn`).catch(() => {}); // a ribbon is cut to its text's width
    for (const [cell, name] of Object.entries(sites)) {
      const text = svg("text", { y: 4.5 }, name);
      const ribbon = svg("g", { class: "ribbon" }, text);
      const node = svg("g", {}, ribbon);
      node.style.transform = translate(labels[cell]);
      const tether = svg("path", { class: "tether" });
      layer.prepend(tether);
      layer.append(node);
      const half = text.getComputedTextLength() / 2 + 9;
      ribbon.prepend(svg("path", { d: `M${-half}-9H${half}l-5 9 5 9H${-half}l5-9z` }));
      this.#names.push({ site: cells[cell], home: labels[cell], width: 2 * half, node, ribbon, tether });
    }
    this.resize();
  }
}

/** Where a name could lie, in the picture's units.
 * @param {Point} site @param {Point} home @param {number} width @param {number} height @returns {Spot[]} */
function spotsFor(site, home, width, height) {
  return eitherWay(6).flatMap((east) =>
    eitherWay(14).map((south) => {
      /** @type {Point} */
      const at = [home[0] + (east * width) / 6, home[1] + (south * height) / 3];
      const [across, down] = [Math.abs(at[0] - site[0]) - width / 2, Math.abs(at[1] - site[1]) - height / 2];
      const gap = Math.hypot(Math.max(0, across), Math.max(0, down));
      const moved = east || south ? 0.5 + distance(at, home) / (6 * height) : 0;
      return { at, cost: moved + Math.max(0, gap - NEAR) / height };
    }),
  );
}
