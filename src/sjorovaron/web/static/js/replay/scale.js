// Where each position lies along the scrubber. The big moments crowd together in the flight, so it is drawn out.

import { FIRST } from "./timeline.js";

/** From one big moment to the next, the scrubber is at least as long as for this share of the game's actions. */
const SHORTEST = 1 / 12;

export class Scale {
  /** For each position from `FIRST` on, from 0 to 1. */
  #shares;

  /** @param {number[]} moments their positions in order, from the game's first to its last */
  constructor(moments) {
    const distances = [0];
    for (const [n, position] of moments.slice(1).entries()) {
      const actions = position - moments[n];
      const step = Math.max(1, (moments[moments.length - 1] * SHORTEST) / actions);
      for (let each = 0; each < actions; each++) distances.push(distances[distances.length - 1] + step);
    }
    this.#shares = distances.map((distance) => distance / (distances[distances.length - 1] || 1));
  }

  /** @param {number} position */
  shareOf = (position) => this.#shares[position - FIRST];

  /** @param {number} share */
  positionAt(share) {
    const away = this.#shares.map((each) => Math.abs(each - share));
    return FIRST + away.reduce((nearest, each, n) => (each < away[nearest] ? n : nearest), 0);
  }
}
