// What the ending offers: the crew's tally, a rematch, another crew, the replay, and a check of the dice.

import { byId, find, onClick } from "../../lib/dom.js";
import { islandOfPicture, newIsland } from "../../lib/island-names.js";
import { keptDice } from "../../lib/local-storage.js";
import { pageAddress } from "../../lib/page.js";
import { transport } from "../../lib/page-transport.js";
import { linkToRecord } from "../../lib/record-link.js";
import { attempt, attemptInto, lazy, pressToLeave } from "../../lib/refusal-handling.js";
import { nameOf, t } from "../../lib/words.js";
import { goToGame, isTelevision } from "../../seats/tokens.js";

const again = find("#rematch", HTMLButtonElement);
const elsewhere = find("#rematch-elsewhere", HTMLButtonElement);

export class AfterGame {
  /** @type {Api.Named | null | undefined} */
  #rematchAsker;
  #roster;

  /** @param {Roster} roster @param {() => Api.GameEvent[]} story */
  constructor(roster, story) {
    this.#roster = roster;
    const { id } = roster;
    /** @param {string} name @param {() => Promise<unknown>} action */
    const offer = (name, action) => onClick(name, () => attemptInto(byId("ending-error"), action));
    again.addEventListener("click", () => pressToLeave(again, byId("ending-error"), () => this.joinRematch()));
    elsewhere.addEventListener("click", () =>
      pressToLeave(elsewhere, byId("ending-error"), () => this.joinRematch(newIsland())),
    );
    offer("share-replay", async () => (await lazy(import("./share-dialog.js"))).showReplayLink(roster.company));
    offer("check-dice", async () => {
      const { showFairDice } = await lazy(import("../../fair-dice/dialog.js"));
      await showFairDice({ game: id }, { kept: keptDice(id), story: story(), seats: roster.seats });
    });
  }

  /** Goes to the next game. A player creates it, if nobody has yet.
   * @param {string} [island] this game's, unless given */
  joinRematch = async (island) => {
    const { company, tokens } = this.#roster;
    if (tokens.length) goToGame(await transport.rematch(company.id, tokens[0], island), tokens);
    else location.assign(pageAddress(`games/${company.rematch}`));
  };

  /** Who wants a rematch, and how to come along, or null if nobody does. */
  get rematchOffer() {
    const { company, yours, alone } = this.#roster;
    if (!company.rematch || alone) return null;
    const who = this.#rematchAsker;
    return {
      words: who ? t("multiplayer.rematch_offer", { name: nameOf(who) }) : t("multiplayer.rematch_is_on"),
      label: t(yours.length ? "multiplayer.join_rematch" : "multiplayer.watch_rematch"),
    };
  }

  /** @param {Api.News} news */
  receive({ talk }) {
    const { company, yours } = this.#roster;
    this.#rematchAsker ??= talk?.find((message) => message.kind === "rematch")?.who;
    if (!this.#roster.over) return;
    const { rematchOffer } = this;
    linkToRecord(byId("record"), { game: company.id }, company.replay ?? "");
    if (yours.length || isTelevision) {
      const tally = lazy(import("../../score/tally.js")).then(({ showTally }) => showTally(company.seats, company.id));
      attempt(tally, () => {});
    }
    if (this.#roster.alone && company.stage === "finished") attempt(this.#offerAnotherCrew(), () => {});
    again.hidden = !yours.length && !rematchOffer;
    elsewhere.hidden = !yours.length || Boolean(company.rematch);
    again.textContent = rematchOffer?.label ?? t("ending.rematch");
    if (byId("rematch-offer").textContent !== (rematchOffer?.words ?? ""))
      byId("rematch-offer").textContent = rematchOffer?.words ?? "";
    byId("to-island").setAttribute("href", pageAddress(`islands/${islandOfPicture(company.picture)}`).href);
    byId("to-replay").hidden = !company.replay;
    byId("replay").setAttribute("href", pageAddress(`replays/${company.replay}`).href);
    byId("to-review").setAttribute("href", pageAddress(`replays/${company.replay}?review=${yours[0] ?? ""}`).href);
  }

  async #offerAnotherCrew() {
    const { id, picture, seats, rules, hints } = this.#roster.company;
    const { gamesSoFar } = await lazy(import("../../score/tally.js"));
    const { offerAnotherCrew } = await lazy(import("../../score/crew-offer.js"));
    const game = { island: islandOfPicture(picture), seats, rules, hints, draw_lots: true };
    offerAnotherCrew(await gamesSoFar(id), game, byId("ending-error"));
  }
}
