// A strip on the action bar for what a player must know of his own seat, with what he can do about it.

import { messageText } from "../../chat/chat.js";
import { byId } from "../../lib/dom.js";
import { listed, t } from "../../lib/words.js";
import { SeatRequests } from "../../seats/seat-requests.js";
import { drawStatus } from "../../seats/status-strip.js";
import { announce, attemptOrTell } from "../display/notices.js";

/** @import { Status } from "../../seats/status-strip.js" */
/** @import { AfterGame } from "./after-game.js" */

/** The chat events that can cost a seat, and which of their fields names who lost it. */
const LOSSES = /** @type {Record<string, "who" | "whom" | undefined>} */ ({
  left: "who",
  claimed: "who",
  freed: "whom",
  reissued: "whom",
});

export class SeatStatus {
  /** @type {Api.GameState | undefined} As far as he has been shown it. */
  #state;
  /** @type {string[]} */
  #held = [];
  /** @type {string | undefined} A pirate that was ours, while the chat has not said what became of him. */
  #lost;
  #warning = "";
  #staysOut = false;
  #roster;
  #afterGame;

  /** @param {Roster} roster @param {AfterGame} afterGame */
  constructor(roster, afterGame) {
    this.#roster = roster;
    this.#afterGame = afterGame;
    this.requests = new SeatRequests(roster.id, roster.send, () => this.draw());
  }

  /** It is shown with the next news, and stays until he closes it.
   * @param {string} words */
  warn(words) {
    this.#warning = words;
  }

  /** @param {Api.News} news */
  receive({ talk = [], company }) {
    if (company) this.requests.receive(company);
    const held = this.#roster.yours.map((seat) => this.#roster.seats[seat].pirate);
    if (held.length < this.#held.length) {
      this.#lost = this.#held.find((pirate) => !held.includes(pirate));
    }
    this.#held = held;
    if (this.#lost) {
      const reason = talk.findLast((message) => {
        const loser = LOSSES[message.kind];
        return loser && message[loser]?.pirate === this.#lost;
      });
      // On a screen that others still play at, "your seat" would not say whose.
      this.warn(reason && held.length ? messageText(reason) : t(`multiplayer.lost.${reason?.kind ?? "unknown"}`));
      if (reason) this.#lost = undefined;
    }
    this.draw();
  }

  /** @param {Api.GameState} [state] */
  draw(state) {
    this.#state = state ?? this.#state;
    const { pending, offer } = this.requests;
    const status = this.#roster.over
      ? (this.#rematchOffered() ?? this.#warned())
      : (this.#stoodIn() ?? pending ?? this.#out() ?? this.#warned() ?? offer);
    drawStatus(byId("seat-status"), status, announce);
  }

  /** @returns {Status | null} */
  #warned() {
    if (!this.#warning) return null;
    const press = () => {
      [this.#warning, this.#lost] = ["", undefined];
      this.draw();
    };
    return { words: this.#warning, buttons: [{ verb: "close", label: t("close"), press }] };
  }

  /** @returns {Status | null} */
  #rematchOffered() {
    const { rematchOffer, joinRematch } = this.#afterGame;
    if (!rematchOffer || !this.#state?.ending) return null;
    const press = () => attemptOrTell(joinRematch());
    return {
      words: rematchOffer.words,
      buttons: [{ verb: "rematch", label: rematchOffer.label, primary: true, press }],
    };
  }

  /** @returns {Status | null} */
  #stoodIn() {
    const { yours, seats, name, send } = this.#roster;
    const away = yours.filter((seat) => seats[seat].stand_in && !this.#state?.pirates[seat].out);
    if (!away.length) return null;
    const press = () => attemptOrTell(Promise.all(away.map((seat) => send({ order: "return" }, seat))));
    return {
      words:
        yours.length > 1
          ? t("multiplayer.stand_in_named", { names: listed(away.map(name)) })
          : t("multiplayer.stand_in_yours"),
      buttons: [{ verb: "return", label: t("multiplayer.return"), primary: true, press }],
    };
  }

  /** With no person left on the island the computer plays the game out at once, and there is no time to choose.
   * @returns {Status | null} */
  #out() {
    const { yours, seats, name, send } = this.#roster;
    const state = this.#state;
    const ours = yours.find((seat) => state?.pirates[seat].out);
    if (!state || ours === undefined || this.#staysOut) return null;
    const free = this.#roster.toTakeOver(state);
    if (!free.length || seats.every(({ bot }, seat) => bot || state.pirates[seat].out)) return null;
    const takeOver = free.map((seat) => ({
      verb: "take_over",
      label: name(seat),
      pirate: seats[seat].pirate,
      press: () => attemptOrTell(send({ order: "take_over", pirate: seats[seat].pirate }, ours)),
    }));
    const stay = () => {
      this.#staysOut = true;
      this.draw();
    };
    return {
      words: yours.length > 1 ? t("multiplayer.out_named", { name: name(ours) }) : t("multiplayer.out"),
      buttons: [...takeOver, { verb: "stay", label: t("multiplayer.stay"), press: stay }],
    };
  }
}
