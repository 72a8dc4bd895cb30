// Keeps the logbook at the replay's position.

import { Logbook } from "../game/display/logbook.js";
import { byId } from "../lib/dom.js";

/** Events enough to fill a screen. Writing a long game's whole logbook at each jump would make scrubbing stutter. */
const RECENT = 160;

export class ReplayLog {
  #story;
  #newLogbook;
  #logbook;
  #first = 0;
  #told = 0;

  /** @param {Api.GameEvent[]} story @param {() => Logbook} newLogbook */
  constructor(story, newLogbook) {
    this.#story = story;
    this.#newLogbook = newLogbook;
    this.#logbook = newLogbook();
    const log = byId("log");
    for (const type of ["scroll", "focus"])
      log.addEventListener(type, () => {
        const { scrollTop } = log;
        if (!this.#first || (type === "scroll" && !scrollTop)) return;
        this.#rewrite(0, this.#told);
        log.scrollTop = scrollTop;
      });
  }

  /** Which of the extra turns is being played, or 0. */
  get extra() {
    return this.#logbook.extra;
  }

  /** Writes the story's next event, and returns what it wrote. */
  writeNext() {
    return this.#logbook.write(this.#story[this.#told++]);
  }

  /** @param {number} told how much of the story has happened */
  turnTo(told) {
    if (told === this.#told) return;
    let first = Math.max(0, told - RECENT);
    while (first && this.#story[first].type !== "turn_began") first--;
    byId("log").scrollTop = 0;
    this.#rewrite(first, told);
  }

  /** @param {number} first @param {number} told */
  #rewrite(first, told) {
    this.#logbook = this.#newLogbook();
    this.#first = this.#told = first;
    while (this.#told < told) this.writeNext();
  }
}
