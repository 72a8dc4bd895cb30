// The television view, which must look after itself: nobody is there to press anything.

import { byId, html } from "../../lib/dom.js";
import { address } from "../../lib/page.js";
import { transport } from "../../lib/page-transport.js";
import { keepScreenAwake } from "../../lib/wake-lock.js";
import { t } from "../../lib/words.js";
import { invitationCard } from "../../seats/invitation-card.js";
import { attemptOrTell, showTableNotice } from "../display/notices.js";

const CLOSER = 1.5;
const IDLE_MS = 4000;
const RESULT_MS = 4000;

export class Television {
  #idleTimer = 0;
  #leaving = 0;
  /** @type {string | null} */
  #rematch = null;
  #resultShown = false;

  #invited = false;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.camera.keepCloser(CLOSER);
    keepScreenAwake(() => showTableNotice(t("multiplayer.keep_awake")));
  }

  /** @param {Api.News} news */
  receive({ company, steps }) {
    if (steps?.length) clearTimeout(this.#idleTimer);
    if (company && !this.#invited) attemptOrTell(this.#invite(company));
    if (company) byId("invitation-corner").hidden = company.replay !== null;
    this.#rematch ??= company?.rematch ?? null;
    this.#moveOn();
  }

  /** Shows the whole island when nothing has happened for a while.
   * @param {Api.Report} report */
  settled({ state }) {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#board.camera.show(this.#board.grid.playable), IDLE_MS);
    this.#resultShown = state.ending !== null;
    this.#moveOn();
  }

  /** @param {Api.Company} company */
  async #invite({ id, code }) {
    const offered = await transport.invitation(id);
    this.#invited = true;
    if (offered.link)
      byId("invitation-corner").replaceChildren(
        html("p", {}, t("multiplayer.scan")),
        invitationCard(offered, { code }),
      );
  }

  #moveOn() {
    if (!this.#rematch || !this.#resultShown) return;
    this.#leaving ||= setTimeout(() => location.replace(address(`games/${this.#rematch}?tv`)), RESULT_MS);
  }
}
