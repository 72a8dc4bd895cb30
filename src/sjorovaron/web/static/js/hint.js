// A hint on request: the parrot says it, and a green star shows it. All this is fetched when the first is asked for.

import { ask } from "./api.js";
import { camera } from "./board/camera.js";
import { centre } from "./board/chart.js";
import { markedPoints } from "./board/marks.js";
import { byId } from "./dom.js";
import { adviceText, drawAdvice, sweepAdvice } from "./hint/advice.js";
import { othersLookAway } from "./hint/peek.js";
import { learn, t } from "./lib/words.js";
import { fetchStyle } from "./page.js";
import { bearing, whereabouts } from "./table/bearings.js";
import { coach } from "./table/coach.js";
import { announce } from "./table/helm.js";

/** @import { Offer } from "./table/offer.js" */
/** @import { Party } from "./table/party.js" */

export class Hints {
  /** @type {Offer | null} That for which a hint is shown, or is on its way. */
  #offer = null;
  /** @type {string | null} */
  #action = null;
  /** @type {Promise<unknown> | undefined} */
  #dressed;
  #party;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
    byId("coach-done").addEventListener("click", () => this.withdraw());
    // The call may come later: that to confirm a move, or to pick one of several routes.
    new MutationObserver(() => this.#starTheCall()).observe(byId("calls"), { childList: true });
  }

  /** @param {Offer} offer @param {boolean} byKeys */
  async give(offer, byKeys) {
    if (offer === this.#offer && !this.#action) return;
    this.withdraw();
    this.#offer = offer;
    try {
      await this.#dress();
      const { company, state } = offer;
      if (company.shared && !(await othersLookAway(company, state.turn))) return;
      if (offer !== this.#offer) return;
      this.#say(offer, t("hint.thinking"));
      /** @type {Hint} */
      const hint = await ask(`games/${this.#party.id}/hint`, { token: this.#party.token(state.turn) });
      if (offer === this.#offer && hint.version === offer.report.version) this.#show(offer, hint, byKeys);
    } finally {
      if (offer === this.#offer && !this.#action) this.withdraw();
    }
  }

  /** Leaves no trace of it. */
  withdraw() {
    const offer = this.#offer;
    if (!offer) return;
    this.#offer = this.#action = null;
    byId("helm").classList.remove("hinted");
    coach("");
    sweepAdvice();
    this.#starTheCall();
    if (offer.company.shared) for (const line of byId("announcer").children) line.replaceChildren();
  }

  async #dress() {
    this.#dressed ??= Promise.all([fetchStyle("hint"), ask("words/hint").then(learn)]);
    await this.#dressed.catch((refusal) => {
      this.#dressed = undefined;
      throw refusal;
    });
  }

  /** @param {Offer} offer @param {Hint} hint @param {boolean} byKeys */
  #show(offer, { action, reason }, byKeys) {
    const { company, report, state, here } = offer;
    const choice = report.choices.find((each) => each.action === action);
    if (!choice) return;
    this.#action = action;
    byId("helm").classList.add("hinted");
    const advice = adviceText(choice, reason, company);
    this.#say(offer, company.shared ? `${advice} ${t("hint.peek")}` : advice);
    if (choice.cell && choice.cell !== here)
      announce(t("hint.where", { where: here ? bearing(here, choice.cell) : whereabouts(choice.cell) }));
    drawAdvice(choice, state, "advised");
    this.#starTheCall();
    if (!byKeys) return;
    // The focus would stay on the choice after the hint is hidden, for all at a shared screen to see.
    const next = company.shared ? "#coach-done" : `#calls .advised, #choices [data-cell="${choice.cell}"]`;
    /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus();
  }

  /** The parrot takes room. The camera keeps all the choices in sight, and so never tells which was hinted at.
   * @param {Offer} offer @param {string} words */
  #say({ here }, words) {
    coach(words);
    camera.show([...markedPoints(), ...(here ? [centre(here)] : [])]);
  }

  #starTheCall() {
    for (const call of byId("calls").children)
      call.classList.toggle("advised", this.#action !== null && call.getAttribute("data-action") === this.#action);
  }
}
