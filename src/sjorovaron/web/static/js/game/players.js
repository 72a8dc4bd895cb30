// The players' names and pirates, and which of them play at this screen.

import { nameOf, t } from "../lib/words.js";

export class Players {
  /** @param {{ seats: Api.SeatShown[], yours: number[] }} report */
  constructor({ seats, yours }) {
    this.seats = seats;
    this.yours = yours;
  }

  /** People come and go in mid-game.
   * @param {Api.Report} report */
  update({ seats, yours }) {
    this.seats = seats;
    this.yours = yours;
  }

  /** Several people look at this screen, so it shows only what an onlooker may see. */
  get shared() {
    return this.yours.length > 1;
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
}
