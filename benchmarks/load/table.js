// One game as its four players see it, whichever server it is on.

import { hangUp, PATIENCE_MS } from "./wire.js";

export const SEATS = [0, 1, 2, 3];

export class Table {
  /** @type {import("ws").WebSocket[]} */
  sockets = [];
  over = false;
  #versions = SEATS.map(() => -1);
  #check = () => {};

  get version() {
    return this.#versions[0];
  }

  /** @param {number} seat @param {number} version */
  heard(seat, version) {
    this.#versions[seat] = version;
    this.#check();
  }

  /** Until all four have the same version, and it is later than this one.
   * @param {number} version @returns {Promise<number>} the time when the last of them had it */
  allPast(version) {
    return new Promise((resolve, reject) => {
      const lost = () => reject(new Error(`lost: nothing after version ${version}; the seats have ${this.#versions}`));
      const timer = setTimeout(lost, PATIENCE_MS);
      this.#check = () => {
        if (this.version <= version || this.#versions.some((other) => other !== this.version)) return;
        clearTimeout(timer);
        this.#check = () => {};
        resolve(performance.now());
      };
    });
  }

  close() {
    this.sockets.forEach(hangUp);
  }
}
