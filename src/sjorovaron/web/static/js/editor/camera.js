// Which part of the board is in sight.

import { clamp } from "../board/geometry.js";
import { MARGIN } from "./hex-grid.js";

const MOST_ZOOM = 2.5;
const KEPT_IN_SIGHT = 60; // pixels

export class Camera {
  zoom = 1;
  /** @type {Point} Where the painting's top left corner is in the viewport. */
  #origin = [0, 0];
  /** @type {Point} */
  #size = [1, 1];
  #showsWhole = true;
  #viewport;
  #world;

  /** @param {HTMLElement} viewport @param {HTMLElement} world */
  constructor(viewport, world) {
    this.#viewport = viewport;
    this.#world = world;
    new ResizeObserver(() => (this.#showsWhole ? this.showWhole() : this.pan(0, 0))).observe(viewport);
  }

  /** @param {{ width: number, height: number }} painting */
  cover({ width, height }) {
    if (width === this.#size[0] && height === this.#size[1]) return;
    this.#size = [width, height];
    Object.assign(this.#world.style, { width: `${width}px`, height: `${height}px` });
    this.showWhole();
  }

  showWhole() {
    const [[width, height], { clientWidth, clientHeight }] = [this.#size, this.#viewport];
    this.zoom = this.#wholeZoom();
    this.#place([(clientWidth - width * this.zoom) / 2, (clientHeight - height * this.zoom) / 2]);
    this.#showsWhole = true;
  }

  /** In pixels.
   * @param {number} east @param {number} south */
  pan(east, south) {
    this.#place([this.#origin[0] + east, this.#origin[1] + south]);
  }

  /** @param {number} factor @param {{ clientX: number, clientY: number }} [about] the middle, unless given */
  magnify(factor, about) {
    const { left, top, width, height } = this.#viewport.getBoundingClientRect();
    const [x, y] = this.pointOf(about ?? { clientX: left + width / 2, clientY: top + height / 2 });
    const before = this.zoom;
    this.zoom = clamp(before * factor, this.#wholeZoom() * 0.6, MOST_ZOOM);
    this.pan(x * (before - this.zoom), y * (before - this.zoom));
  }

  /** Pans as little as it can.
   * @param {Point} point */
  reveal(point) {
    const room = [this.#viewport.clientWidth, this.#viewport.clientHeight];
    const [east, south] = point.map((along, axis) => {
      const [at, edge] = [this.#origin[axis] + along * this.zoom, Math.min(KEPT_IN_SIGHT, 50 * this.zoom)];
      return clamp(at, edge, room[axis] - edge) - at;
    });
    if (east || south) this.pan(east, south);
  }

  /** @param {{ clientX: number, clientY: number }} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.#viewport.getBoundingClientRect();
    return [(clientX - left - this.#origin[0]) / this.zoom, (clientY - top - this.#origin[1]) / this.zoom];
  }

  /** Most of the painting's margin is left out: a finger needs the cells as large as they can be. */
  #wholeZoom() {
    const [width, height] = this.#size.map((side) => side - 1.4 * MARGIN);
    return Math.max(0.01, Math.min(this.#viewport.clientWidth / width, this.#viewport.clientHeight / height));
  }

  /** @param {Point} origin */
  #place(origin) {
    const room = [this.#viewport.clientWidth, this.#viewport.clientHeight];
    const kept = KEPT_IN_SIGHT + MARGIN * this.zoom;
    const [x, y] = origin.map((at, axis) => clamp(at, kept - this.#size[axis] * this.zoom, room[axis] - kept));
    this.#origin = [x, y];
    this.#showsWhole = false;
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${this.zoom})`;
    this.#world.style.setProperty("--zoom", String(this.zoom));
  }
}
