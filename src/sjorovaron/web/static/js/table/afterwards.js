// What the ending offers: a rematch, the replay, and a check of the dice.

import { behind, rematch } from "../api.js";
import { keptDice } from "../device.js";
import { byId, find } from "../dom.js";
import { nameOf, t } from "../lib/words.js";
import { address } from "../page.js";
import { attempt, fetched } from "./tidings.js";

/** @import { Party } from "./party.js" */

const again = find("#rematch", HTMLButtonElement);

export class Afterwards {
  /** @type {Named | null | undefined} */
  #challenger;
  #party;

  /** @param {Party} party @param {() => GameEvent[]} story */
  constructor(party, story) {
    this.#party = party;
    const { id } = party;
    /** @param {string} name @param {() => Promise<unknown>} deed */
    const offer = (name, deed) =>
      byId(name).addEventListener("click", () => attempt(deed(), (why) => byId("ending-error").replaceChildren(why)));
    again.addEventListener("click", () => behind(again, byId("ending-error"), this.comeAlong));
    offer("share-replay", async () => (await fetched(import("./links.js"))).showReplayLink(party.company));
    offer("check-dice", async () => {
      const { showFairDice } = await fetched(import("../fair-dice.js"));
      await showFairDice(address(`api/games/${id}/record`), { kept: keptDice(id), story: story() });
    });
  }

  /** To the next game, which a player also asks for if nobody has. */
  comeAlong = async () => {
    const { company, tokens } = this.#party;
    if (tokens.length) await rematch(company.id, tokens);
    else location.assign(address(`games/${company.rematch}`));
  };

  /** Who wants a rematch, and how to come along, or null if nobody does. */
  get challenge() {
    const { company, yours, alone } = this.#party;
    if (!company.rematch || alone) return null;
    const who = this.#challenger;
    return {
      words: who ? t("company.challenge", { name: nameOf(who) }) : t("company.rematch_is_on"),
      label: t(yours.length ? "company.join_rematch" : "company.watch_rematch"),
    };
  }

  /** @param {LiveNews} news */
  hear({ talk }) {
    const { company, yours } = this.#party;
    this.#challenger ??= talk?.find((remark) => remark.kind === "rematch")?.who;
    if (!this.#party.over) return;
    const { challenge } = this;
    again.hidden = !yours.length && !challenge;
    again.textContent = challenge?.label ?? t("ending.rematch");
    if (byId("challenge").textContent !== (challenge?.words ?? ""))
      byId("challenge").textContent = challenge?.words ?? "";
    byId("to-replay").hidden = !company.replay;
    byId("replay").setAttribute("href", address(`replays/${company.replay}`).href);
    byId("to-review").setAttribute("href", address(`replays/${company.replay}?review=${yours[0] ?? ""}`).href);
  }
}
