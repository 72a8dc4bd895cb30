// What a mark brings, in words beside it: on the side where they hide least.

import { boxAround, eitherWay, freest } from "./free-space.js";

/** @import { Obstacle } from "./free-space.js" */

const CLEARANCE = 26; // from the mark's middle, in the picture's units

export class Tooltip {
  #camera;
  #at;
  #element;

  /** It is seen once it is placed.
   * @param {Board} board @param {Point} at @param {string} text */
  constructor({ camera, effects }, at, text) {
    this.#camera = camera;
    this.#at = at;
    this.#element = effects.bubble(text, "tip");
    this.#element.style.visibility = "hidden";
  }

  /** @param {Obstacle[]} obstacles @returns {Obstacle} */
  place(obstacles) {
    const { zoom, room, toWorld } = this.#camera;
    const [width, height] = [this.#element.offsetWidth / zoom, this.#element.offsetHeight / zoom];
    const [left, top] = toWorld([0, 0]);
    const [x, y] = this.#at;
    const spots = eitherWay(8).flatMap((east) =>
      eitherWay(16).map((south) => {
        const [across, down] = [(east * (width / 2 + 2 * CLEARANCE)) / 6, (south * height) / 3];
        const gap = Math.hypot(Math.max(0, Math.abs(across) - width / 2), Math.max(0, Math.abs(down) - height / 2));
        // A finger comes from below.
        const cost = (gap * zoom) / 8 + Math.abs(east) / 8 + (south > 0 ? 1 : 0);
        return { at: /** @type {Point} */ ([x + across, y + down]), cost };
      }),
    );
    const mark = { ...boxAround(this.#at, 2 * CLEARANCE), weight: 100 };
    // It is there for a moment only, so it may well cover the other cells' marks.
    const dear = obstacles.map((obstacle) => ({
      ...obstacle,
      weight: obstacle.weight * (obstacle.weight > 3 ? 3 : 0.3),
    }));
    const view = { left, top, width: room.width / zoom, height: room.height / zoom };
    const middle = freest(spots, [width, height], [mark, ...dear], view);
    Object.assign(this.#element.style, { left: `${middle[0]}px`, top: `${middle[1] + height / 2}px`, visibility: "" });
    return { ...boxAround(middle, width, height), weight: 30 };
  }

  remove() {
    this.#element.remove();
  }
}
