// The people at this table, from the latest news, and this device's tokens.

import { transport } from "../../lib/page-transport.js";
import { nameOf } from "../../lib/words.js";

export class Roster {
  /** @type {string[]} */
  #tokens = [];
  /** @type {(number | null)[]} */
  #seatOfToken = [];

  /** @type {Api.Company | undefined} */
  #company;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @param {Api.News} news @param {string[]} tokens those that the news answers */
  receive({ seats, company }, tokens) {
    [this.#tokens, this.#seatOfToken] = [tokens, seats];
    this.#company = company ?? this.#company;
  }

  get company() {
    if (!this.#company) throw new Error("The server has not yet told who is at the table");
    return this.#company;
  }

  /** Those that still hold a seat. */
  get tokens() {
    return this.#tokens.filter((_, index) => this.#seatOfToken[index] !== null);
  }

  get seats() {
    return this.company.seats;
  }

  get yours() {
    return this.company.yours;
  }

  /** The seat on this device that has the host's powers. */
  get hostSeat() {
    return this.yours.find((seat) => this.seats[seat].host);
  }

  /** Nobody plays from another device, so there is nobody to wait for or talk to. */
  get alone() {
    return this.yours.length > 0 && this.seats.every(({ bot }, seat) => bot || this.yours.includes(seat));
  }

  get over() {
    return this.company.stage === "ended" || this.company.stage === "finished";
  }

  /** @param {number} seat */
  name = (seat) => nameOf(this.seats[seat]);

  /** @param {number} seat */
  token = (seat) => this.#tokens[this.#seatOfToken.indexOf(seat)];

  /** @param {Command} command @param {number} seat who gives it */
  send = (command, seat = this.hostSeat ?? this.yours[0]) => transport.command(this.id, this.token(seat), command);

  /** The computer's pirates that a player of ours who is out could go on with.
   * @param {Api.GameState} state */
  toTakeOver(state) {
    return [...this.seats.keys()].filter((seat) => this.seats[seat].bot && !state.pirates[seat].out);
  }
}
