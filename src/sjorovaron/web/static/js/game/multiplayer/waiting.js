// What the action bar says and offers while the game waits for a person on another device, or is paused.

import { t } from "../../lib/words.js";
import { attemptOrTell } from "../display/notices.js";

/** @import { ActionBar } from "../turn/action-bar.js" */

export class Waiting {
  /** @type {string | undefined} Whoever has been nudged since the last move. */
  #nudged;
  #awaited = "";
  #roster;
  #nudge;
  #standIn;
  #resume;

  /** @param {Roster} roster */
  constructor(roster) {
    /** @param {string} verb @param {string} icon @param {Call["look"]} look @returns {Call} */
    const call = (verb, icon, look = "", more = () => ({})) => ({
      verb,
      label: t(`multiplayer.${verb}`),
      icon,
      look,
      aside: true,
      press: () => attemptOrTell(roster.send({ order: verb, ...more() })),
    });
    this.#roster = roster;
    this.#nudge = call("nudge", "ship-bell");
    this.#standIn = call("stand_in", "bot", "", () => ({ pirate: this.#awaited }));
    this.#resume = call("resume", "skip", "primary");
  }

  /** @param {Api.News} news */
  receive({ steps, talk, story }) {
    if (steps?.length || story) this.#nudged = undefined;
    else this.#nudged = talk?.findLast((message) => message.kind === "nudge")?.whom?.pirate ?? this.#nudged;
  }

  /** @param {number} seat whose turn it is @returns {ActionBar | undefined} */
  actionBar(seat) {
    const { company, seats, yours, hostSeat, name } = this.#roster;
    const { pirate, bot, here, stand_in: standIn, unclaimed } = seats[seat];
    if (company.stage === "paused") {
      const [note, calls] = yours.length ? [t("multiplayer.paused_note"), [this.#resume]] : [t("prompt.watching"), []];
      return { title: t("multiplayer.paused"), note, calls };
    }
    if (bot) return undefined;
    if (standIn) return { title: t("multiplayer.stood_in_for", { name: name(seat) }) };

    this.#awaited = pirate;
    const title = t("multiplayer.waiting_for", { name: name(seat) });
    const absence = here ? "" : t(unclaimed ? "multiplayer.has_not_come" : "multiplayer.is_away", { name: name(seat) });
    if (!yours.length) return { title, note: absence || t("prompt.watching"), calls: [] };
    // A stand-in moves at once, so a slip of the finger must not take the turn of one who is only thinking.
    const overdue = !here || this.#nudged === pirate;
    // Nudge comes last, so that it stays under the finger when the other appears.
    return {
      title,
      note: absence,
      calls: [...(hostSeat !== undefined && overdue ? [this.#standIn] : []), this.#nudge],
    };
  }
}
