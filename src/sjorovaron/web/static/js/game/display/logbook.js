// The logbook tells the game as a story: an entry for each turn, the newest first.

import { byId, html } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { participants, sentences } from "./log-sentences.js";

/** Decisive events are written in red. */
const BIG = new Set(["learned_site", "took_chest", "casting_off", "went_out", "destroyed", "game_ended"]);

/** @param {HTMLElement} entry */
function markLatest(entry) {
  entry.parentElement?.querySelector(".latest")?.classList.remove("latest");
  entry.classList.add("latest");
}

export class Logbook {
  /** Which of the extra turns is being played, or 0. */
  extra = 0;
  #players;
  #grid;
  #list;
  /** @type {HTMLElement | null} */
  #entry = null;
  /** @type {HTMLElement | null} */
  #headline = null;
  #round = 0;
  #roundWritten = 0;
  #pips = 0;

  /** @param {Players} players @param {Grid} grid @param {HTMLElement} list */
  constructor(players, grid, list = byId("log")) {
    this.#players = players;
    this.#grid = grid;
    this.#list = list;
    list.replaceChildren();
  }

  /** Returns what it wrote.
   * @param {Api.GameEvent} event */
  write(event) {
    if (event.type === "called" && this.#players.yours.includes(event.seat)) this.#headline = null;
    if (["turn_began", "boat_picked", "game_ended"].includes(event.type)) this.#entry = null;
    if (event.type === "turn_began") [this.#round, this.extra] = [event.round, event.extra];
    if (event.type === "die_thrown") this.#pips = event.pips;

    const { seat, other: victim } = participants(event);
    const other = victim ?? seat;
    const written = sentences(event, this.#grid).map(([key, blanks]) => {
      const parts = phrase(key, {
        who: seat === null ? "" : html("b", {}, this.#players.who(seat)),
        whom: html("b", {}, other === null ? "" : this.#players.whom(other)),
        pips: this.#pips,
        count: this.#pips,
        ...blanks,
      });
      const big = BIG.has(event.type) || (event.type === "searched" && event.found);
      const sentence = html("span", { class: big && "big" }, ...parts, " ");
      this.#entryFor(seat).append(sentence);
      if (big) this.#entry?.classList.add("eventful");
      const touchesUs =
        other !== null && this.#players.yours.includes(other) && (other !== seat || event.type === "fell");
      if (big || touchesUs) this.#headline = this.#entry;
      return sentence.textContent;
    });
    return written.join("");
  }

  /** A small screen shows one entry. At a choice, that is the last that mattered since this screen's last call. */
  recap() {
    if (this.#headline) markLatest(this.#headline);
  }

  /** @param {number | null} seat */
  #entryFor(seat) {
    if (this.#entry) return this.#entry;
    if (this.#round !== this.#roundWritten) {
      this.#list.prepend(html("li", { class: "round" }, t("table.round", { round: this.#round })));
      this.#roundWritten = this.#round;
    }
    this.#entry = html("li", { "data-pirate": seat !== null && this.#players.pirate(seat) });
    this.#list.insertBefore(this.#entry, this.#list.children[this.#round ? 1 : 0] ?? null);
    markLatest(this.#entry);
    return this.#entry;
  }
}
