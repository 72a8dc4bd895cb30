// The players' names and pirates, the rules that they play by, and which of them play at this screen.

import { keepShared, wasShared } from "../lib/local-storage.js";
import { nameOf, t } from "../lib/words.js";

/** It fires `unshared` when the screen has become one person's own. */
export class Players extends EventTarget {
  /** @type {Api.SeatShown[]} */
  seats = [];
  /** @type {number[]} */
  yours = [];
  #game;
  #wasShared;

  /** @param {{ id?: string, rules?: Api.Report["rules"], seats: Api.SeatShown[], yours: number[] }} report */
  constructor({ id = "", rules, seats, yours }) {
    super();
    this.#game = id;
    this.rules = { wound_turns: 3, extra_turns: 5, ...rules }; // as printed, where a page tells none
    this.#wasShared = wasShared(id);
    this.update({ seats, yours });
  }

  /** People come and go in mid-game.
   * @param {{ seats: Api.SeatShown[], yours: number[] }} report */
  update({ seats, yours }) {
    this.seats = seats;
    this.yours = yours;
    if (yours.length > 1 && !this.#wasShared) this.#setShared(true);
  }

  /** Several people look at this screen, so it shows only what an onlooker may see. Whoever gives up a seat, or moves
   * it to a phone, may well be sitting there still, so this lasts until the one who is left calls `stopSharing`. */
  get shared() {
    return this.#wasShared && this.yours.length > 0;
  }

  stopSharing() {
    this.#setShared(this.yours.length > 1);
    this.dispatchEvent(new Event("unshared"));
  }

  /** @param {number | null} seat */
  isYou = (seat) => !this.shared && seat === this.yours[0];

  /** @param {number} seat */
  name = (seat) => nameOf(this.seats[seat]);

  /** @param {number} seat */
  pirate = (seat) => this.seats[seat].pirate;

  /** As the first word of a sentence.
   * @param {number} seat */
  who = (seat) => (this.isYou(seat) ? t("you.subject") : this.name(seat));

  /** @param {number} seat */
  whom = (seat) => (this.isYou(seat) ? t("you.object") : this.name(seat));

  /** @param {boolean} shared */
  #setShared(shared) {
    this.#wasShared = shared;
    keepShared(this.#game, shared);
  }
}
