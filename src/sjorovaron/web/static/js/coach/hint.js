// A hint on request: the parrot says it, and a green star shows it. All this is fetched when the first is asked for.

import { directionText, locationText } from "../game/display/directions.js";
import { announce } from "../game/display/notices.js";
import { parrotSays } from "../game/turn/rule-tips.js";
import { byId, onClick } from "../lib/dom.js";
import { fetchStyle } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { t } from "../lib/words.js";
import { othersLookAway } from "./look-away-dialog.js";
import { adviceText, clearAdvice, drawAdvice } from "./suggested-move.js";

/** @import { AvailableActions } from "../game/turn/available-actions.js" */

export class Hints {
  /** @type {AvailableActions | null} That for which a hint is shown, or is on its way. */
  #offer = null;
  /** @type {string | null} */
  #action = null;
  #styled = fetchStyle("hint");
  #roster;

  /** @param {Roster} roster */
  constructor(roster) {
    this.#roster = roster;
    onClick("parrot-close", () => this.withdraw());
    // The hinted button may appear later: to confirm a move, or to pick one of several routes.
    new MutationObserver(() => this.#starTheCall()).observe(byId("calls"), { childList: true });
  }

  /** @param {AvailableActions} offer @param {boolean} byKeys */
  async give(offer, byKeys) {
    if (offer === this.#offer && !this.#action) return;
    this.withdraw();
    this.#offer = offer;
    try {
      await this.#styled;
      const { players, state } = offer;
      if (players.shared && !(await othersLookAway(players, state.turn))) return;
      if (offer !== this.#offer) return;
      this.#say(offer, t("hint.thinking"));
      const hint = await transport.hint(this.#roster.id, this.#roster.token(state.turn));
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
    byId("action-bar").classList.remove("hinted");
    parrotSays("");
    clearAdvice(offer.board);
    this.#starTheCall();
    if (offer.players.shared) for (const line of byId("announcer").children) line.replaceChildren();
  }

  /** @param {AvailableActions} offer @param {Api.HintShown} hint @param {boolean} byKeys */
  #show(offer, { action, reason }, byKeys) {
    const { board, players, report, state, here } = offer;
    const choice = report.choices.find((each) => each.action === action);
    if (!choice) return;
    this.#action = action;
    byId("action-bar").classList.add("hinted");
    const advice = adviceText(choice, reason, players, board.grid);
    this.#say(offer, players.shared ? `${advice} ${t("hint.peek")}` : advice);
    const { cell } = choice;
    if (cell && cell !== here) {
      const where = here ? directionText(board.grid, here, cell) : locationText(board.grid, cell);
      announce(t("hint.where", { where }));
    }
    drawAdvice(board, choice, state, "advised");
    this.#starTheCall();
    if (!byKeys) return;
    // The focus would stay on the choice after the hint is hidden, for all at a shared screen to see.
    const next = players.shared ? "#parrot-close" : `#calls .advised, #choices [data-cell="${choice.cell}"]`;
    /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus();
  }

  /** The parrot takes room. The camera keeps all the choices in sight, and so never tells which was hinted at.
   * @param {AvailableActions} offer @param {string} words */
  #say({ board, here }, words) {
    parrotSays(words, { secret: true });
    board.camera.show([...board.marks.points, ...(here ? [board.grid.centre(here)] : [])]);
  }

  #starTheCall() {
    for (const call of byId("calls").children)
      call.classList.toggle("advised", this.#action !== null && call.getAttribute("data-action") === this.#action);
  }
}
