// A strip on the helm for what a player must know of his own seat, with what he can do about it.

import { button, byId, html, portrait, redraw } from "../dom.js";
import { listed, t } from "../lib/words.js";
import { remarkText } from "../talk.js";
import { announce } from "./helm.js";
import { attempt } from "./tidings.js";

/** @import { Afterwards } from "./afterwards.js" */
/** @import { Party } from "./party.js" */
/** @typedef {{ verb: string, label: string, pirate?: string, primary?: boolean, press: () => void }} Remedy */
/** @typedef {{ words: string, remedies: Remedy[] }} Matter */

/** The notices that tell why a token has stopped working, and which of their two names is the loser's. */
const LOSSES = /** @type {Record<string, "who" | "whom" | undefined>} */ ({
  left: "who",
  claimed: "who",
  freed: "whom",
  reissued: "whom",
});

export class Standing {
  /** @type {State | undefined} As far as he has been shown it. */
  #state;
  /** @type {string[]} */
  #held = [];
  /** @type {string | undefined} A pirate that was ours, while the talk has not said what became of him. */
  #lost;
  #warning = "";
  #staysOut = false;
  #party;
  #afterwards;

  /** @param {Party} party @param {Afterwards} afterwards */
  constructor(party, afterwards) {
    this.#party = party;
    this.#afterwards = afterwards;
  }

  /** It is shown with the next news, and stays until he closes it.
   * @param {string} words */
  warn(words) {
    this.#warning = words;
  }

  /** @param {LiveNews} news */
  hear({ talk = [] }) {
    const held = this.#party.yours.map((seat) => this.#party.seats[seat].pirate);
    if (held.length < this.#held.length) {
      this.#lost = this.#held.find((pirate) => !held.includes(pirate));
    }
    this.#held = held;
    if (this.#lost) {
      const reason = talk.findLast((remark) => {
        const loser = LOSSES[remark.kind];
        return loser && remark[loser]?.pirate === this.#lost;
      });
      // On a screen that others still play at, "your seat" would not say whose.
      this.warn(reason && held.length ? remarkText(reason) : t(`company.lost.${reason?.kind ?? "unknown"}`));
      if (reason) this.#lost = undefined;
    }
    this.draw();
  }

  /** @param {State} [state] */
  draw(state) {
    this.#state = state ?? this.#state;
    const matter = (this.#party.over ? this.#challenged() : (this.#stoodIn() ?? this.#out())) ?? this.#warned();
    byId("standing").hidden = !matter;
    redraw(byId("standing"), matter, () => {
      if (!matter) return [];
      announce(matter.words);
      const remedies = matter.remedies.map(({ verb, label, pirate, primary, press }) =>
        button(
          { class: primary ? "button primary" : "button", "data-verb": verb },
          press,
          pirate && portrait(pirate),
          label,
        ),
      );
      return [html("p", {}, matter.words), html("div", {}, ...remedies)];
    });
  }

  /** @returns {Matter | null} */
  #warned() {
    if (!this.#warning) return null;
    const press = () => {
      [this.#warning, this.#lost] = ["", undefined];
      this.draw();
    };
    return { words: this.#warning, remedies: [{ verb: "close", label: t("close"), press }] };
  }

  /** @returns {Matter | null} */
  #challenged() {
    const { challenge, comeAlong } = this.#afterwards;
    if (!challenge || !this.#state?.ending) return null;
    const press = () => attempt(comeAlong());
    return { words: challenge.words, remedies: [{ verb: "rematch", label: challenge.label, primary: true, press }] };
  }

  /** @returns {Matter | null} */
  #stoodIn() {
    const { yours, seats, name, order } = this.#party;
    const away = yours.filter((seat) => seats[seat].stand_in && !this.#state?.pirates[seat].out);
    if (!away.length) return null;
    const press = () => attempt(Promise.all(away.map((seat) => order({ order: "return" }, seat))));
    return {
      words:
        yours.length > 1 ? t("company.stand_in_named", { names: listed(away.map(name)) }) : t("company.stand_in_yours"),
      remedies: [{ verb: "return", label: t("company.return"), primary: true, press }],
    };
  }

  /** With no person left on the island the computer plays the game out at once, and there is no time to choose.
   * @returns {Matter | null} */
  #out() {
    const { yours, seats, name, order } = this.#party;
    const state = this.#state;
    const ours = yours.find((seat) => state?.pirates[seat].out);
    if (!state || ours === undefined || this.#staysOut) return null;
    const free = this.#party.toTakeOver(state);
    if (!free.length || seats.every(({ bot }, seat) => bot || state.pirates[seat].out)) return null;
    const takeOver = free.map((seat) => ({
      verb: "take_over",
      label: name(seat),
      pirate: seats[seat].pirate,
      press: () => attempt(order({ order: "take_over", pirate: seats[seat].pirate }, ours)),
    }));
    const stay = () => {
      this.#staysOut = true;
      this.draw();
    };
    return {
      words: yours.length > 1 ? t("company.out_named", { name: name(ours) }) : t("company.out"),
      remedies: [...takeOver, { verb: "stay", label: t("company.stay"), press: stay }],
    };
  }
}
