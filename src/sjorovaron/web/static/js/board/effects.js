// What is seen for a moment and then gone: speech, smoke, things in flight, footprints.

import { html, sprite, svg } from "../lib/dom.js";
import { overlap } from "./free-space.js";
import { clamp, line } from "./geometry.js";
import { Piece } from "./pieces.js";

/** A dotted line, white-rimmed so that it shows on any ground.
 * @param {Point[]} points @param {string} pirate */
export function path(points, pirate, kind = "") {
  const stroke = (/** @type {string} */ rim) => svg("path", { class: `path ${kind} ${rim}`, d: line(points) });
  return svg("g", { "data-pirate": pirate }, stroke("rim"), stroke(""));
}

export class Effects {
  #board;
  #bubbles;

  /** @param {Board} board @param {HTMLElement} bubbles */
  constructor(board, bubbles) {
    this.#board = board;
    this.#bubbles = bubbles;
  }

  /** A bubble that has yet to be placed. It stays until it is removed.
   * @param {string} text @param {string} kind */
  bubble(text, kind) {
    return this.#bubbles.appendChild(html("div", { class: `bubble ${kind}` }, text));
  }

  /** Has a bubble point at `point`, but keeps it within the screen.
   * @param {HTMLElement} element @param {Point} point */
  #place(element, [x, y]) {
    const { camera } = this.#board;
    const half = (element.offsetWidth / 2 + 4) / camera.zoom;
    const [left, top] = camera.toWorld([0, element.offsetHeight + 4]);
    const [right] = camera.toWorld([camera.room.width, 0]);
    const inSight = x > left && x < right;
    element.style.left = `${inSight ? clamp(x, left + half, right - half) : x}px`;
    element.style.top = `${inSight && y > top - 80 ? Math.max(y, top) : y}px`;
  }

  /** An earlier bubble that it would cover is taken away.
   * @param {Point} point @param {string} text @param {number} ms */
  async say(point, text, ms, kind = "") {
    const earlier = [...this.#bubbles.children];
    const element = this.bubble(text, kind);
    this.#place(element, point);
    for (const other of earlier)
      if (overlap(other.getBoundingClientRect(), element.getBoundingClientRect())) other.remove();
    await this.#board.pace.pause(ms);
    element.remove();
  }

  /** A sprite that swells and fades.
   * @param {string} name @param {Point} point */
  async puff(name, point, size = 1.5, ms = 380) {
    const shown = sprite(name);
    const place = svg("g", { transform: `translate(${point})` }, shown);
    this.#board.layer("effects").append(place);
    const frames = [
      { transform: "scale(0.4)", opacity: 1 },
      { transform: `scale(${size})`, opacity: 1, offset: 0.6 },
      { transform: `scale(${size * 1.15})`, opacity: 0 },
    ];
    await this.#board.pace.animate(shown, frames, ms, "ease-out");
    place.remove();
  }

  /** @param {string} name @param {Point} from @param {Point} to @param {number} ms @param {number} height */
  async toss(name, from, to, ms, height, size = 1.3) {
    const thing = new Piece(this.#board.pace);
    thing.node.append(sprite(name, `scale(${size})`));
    thing.put(from);
    this.#board.layer("effects").append(thing.node);
    await thing.travel([to], ms, height);
    thing.node.remove();
  }

  /** Shows the line of fire while `shot` lasts.
   * @param {Point} from @param {Point} to @param {Promise<void>} shot */
  async tracer(from, to, shot) {
    const shown = path([from, to], "", "fire");
    this.#board.layer("effects").prepend(shown);
    await shot;
    shown.remove();
  }

  /** A pirate's last move stays on the ground until his next turn, so that it can be followed afterwards.
   * @param {string} pirate @param {Point[]} points */
  leaveTrail(pirate, points) {
    const trails = this.#board.layer("trails");
    trails.querySelector(`[data-pirate="${pirate}"]`)?.remove();
    if (points.length) trails.append(svg("path", { class: "trail", "data-pirate": pirate, d: line(points) }));
  }

  clearTrails() {
    this.#board.layer("trails").replaceChildren();
  }
}
