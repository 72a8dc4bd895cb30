// The logbook tells the game as a story: an entry for each turn, the newest first.

import { byId, html } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { placeName } from "./directions.js";

/** @import { Players } from "../players.js" */
/** @typedef {[key: string, blanks?: Record<string, string | number>]} Sentence */

/** What turns a game is written in red. */
const BIG = new Set(["learned_site", "took_chest", "casting_off", "went_out", "destroyed", "game_ended"]);

const log = byId("log");
byId("unfold-log").addEventListener("click", () => {
  byId("unfold-log").setAttribute("aria-expanded", String(byId("logbook").classList.toggle("unfolded")));
});

/** @param {GameEvent} event @returns {Sentence[]} */
export function sentences(event) {
  switch (event.type) {
    case "turn_began":
    case "called":
    case "die_thrown":
      return [];
    case "walked": {
      const place = placeName(event.route[event.route.length - 1]);
      return [
        [
          event.ashore ? "log.came_ashore" : place ? "log.walked_to" : "log.walked",
          { count: event.route.length, place },
        ],
      ];
    }
    case "waited":
      return [[event.at_mortar ? "log.waited_at_mortar" : "log.waited"]];
    case "crossed":
      return [[`log.crossed.${event.call}`]];
    case "fell":
      return [[`log.fell.${event.into === "ravine" ? "ravine" : event.call}`]];
    case "floated":
      return event.to_sea ? [] : [["log.floated"]];
    case "fired":
      return [[`log.fired.${event.weapon}.${event.hit ? "hit" : "miss"}`]];
    case "wounded":
      return [["log.wounded", { turns: event.turns }]];
    case "sat_out":
      return [[event.turns_left ? "log.sat_out" : "log.sat_out_last", { count: event.turns_left }]];
    case "went_out":
      return [[`log.went_out.${event.fate}`]];
    case "took_pieces":
      return [[event.victim === null ? "log.took_washed" : "log.took_pieces", { count: event.count }]];
    case "took_chest":
      return [[event.victim === null ? "log.took_loose_chest" : "log.took_chest"]];
    case "pieces_washed_up":
      return [["log.washed_up", { count: event.count }]];
    case "learned_site":
      return event.extra_turns ? [["log.learned_site"], ["log.extra_turns"]] : [["log.learned_site"]];
    case "searched":
      return [[`log.searched.${event.chest}.${event.found ? "found" : "failed"}`, { place: placeName(event.cell) }]];
    case "chest_dropped":
      return [[`log.chest_dropped.${event.chest}`]];
    case "raft_moved":
      return [[`log.raft_moved.${event.how}`]];
    case "destroyed":
      return [[`log.destroyed.${event.vessel}`]];
    case "game_ended":
      return [[`ending.${event.ending}`]];
    default:
      return [[`log.${event.type}`]];
  }
}

/** @param {HTMLElement} entry */
function markLatest(entry) {
  log.querySelector(".latest")?.classList.remove("latest");
  entry.classList.add("latest");
}

export class Logbook {
  /** Which of the five extra turns is being played, or 0. */
  extra = 0;
  #players;
  /** @type {HTMLElement | null} */
  #entry = null;
  /** @type {HTMLElement | null} */
  #headline = null;
  #round = 0;
  #roundWritten = 0;
  #pips = 0;
  /** @type {number | null} */
  #lastSubject = null;

  /** @param {Players} players */
  constructor(players) {
    this.#players = players;
    log.replaceChildren();
  }

  /** Returns what it wrote.
   * @param {GameEvent} event */
  write(event) {
    if (event.type === "called" && this.#players.yours.includes(event.seat)) this.#headline = null;
    if (["turn_began", "boat_picked", "game_ended"].includes(event.type)) this.#entry = null;
    if (event.type === "turn_began") [this.#round, this.extra] = [event.round, event.extra];
    if (event.type === "die_thrown") this.#pips = event.pips;

    const seat = "seat" in event ? event.seat : "winner" in event ? event.winner : null;
    const other = ("target" in event ? event.target : "victim" in event ? event.victim : null) ?? seat;
    const written = sentences(event).map(([key, blanks]) => {
      const parts = phrase(key, {
        who: seat === null ? "" : this.#subject(seat),
        whom: html("b", {}, other === null ? "" : this.#players.whom(other)),
        pips: this.#pips,
        count: this.#pips,
        ...blanks,
      });
      const big = BIG.has(event.type) || (event.type === "searched" && event.found);
      const sentence = html("span", { class: big && "big" }, ...parts, " ");
      this.#entryFor(seat).append(sentence);
      const touchesUs =
        other !== null && this.#players.yours.includes(other) && (other !== seat || event.type === "fell");
      if (big || touchesUs) this.#headline = this.#entry;
      // After a sentence that names two pirates, "he" could be either.
      this.#lastSubject = other === seat ? seat : null;
      return sentence.textContent;
    });
    return written.join("");
  }

  /** A small screen shows one entry. When he is to choose, that is the last that mattered since his last call. */
  recap() {
    if (this.#headline) markLatest(this.#headline);
  }

  /** A computer pirate is "he" when two sentences running are about him. A person keeps her own name.
   * @param {number} seat */
  #subject(seat) {
    const again = this.#entry && seat === this.#lastSubject && this.#players.seats[seat].bot;
    return again ? t("log.he") : html("b", {}, this.#players.who(seat));
  }

  /** @param {number | null} seat */
  #entryFor(seat) {
    if (this.#entry) return this.#entry;
    if (this.#round !== this.#roundWritten) {
      log.prepend(html("li", { class: "round" }, t("table.round", { round: this.#round })));
      this.#roundWritten = this.#round;
    }
    this.#entry = html("li", { "data-pirate": seat !== null && this.#players.pirate(seat) });
    markLatest(this.#entry);
    log.insertBefore(this.#entry, log.children[this.#round ? 1 : 0] ?? null);
    return this.#entry;
  }
}
