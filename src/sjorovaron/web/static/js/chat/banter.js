// Which line a computer pirate says, and when. That follows from the game's id and its events alone, so every screen
// has the same, and a reload repeats none.

import { hasCharacter } from "../lib/levels.js";
import { hasWords } from "../lib/words.js";
import { Moments } from "./moments.js";

/** For each kind of moment: the turns that must have begun since the last line, and the odds that he then speaks.
 * @type {Record<string, { quiet: number, odds: number } | undefined>} */
const URGE = {
  hello: { quiet: 5, odds: 0.6 },
  hurt: { quiet: 3, odds: 0.5 },
  robs: { quiet: 3, odds: 0.4 },
  robbed: { quiet: 3, odds: 0.5 },
  habit: { quiet: 4, odds: 0.5 },
  pushes: { quiet: 1, odds: 1 },
  wet: { quiet: 2, odds: 0.8 },
  map: { quiet: 1, odds: 0.8 },
  chest: { quiet: 2, odds: 0.8 },
  boat: { quiet: 1, odds: 1 },
  raft: { quiet: 1, odds: 1 },
  won: { quiet: 0, odds: 1 },
  lost: { quiet: 0, odds: 1 },
};
const USUAL_URGE = { quiet: 6, odds: 0.3 };
const SMALL_TALK = ["habit", "hurt", "robs", "robbed"];
/** Turns after his own last line, so that no pirate does all the talking. */
const OWN_QUIET = 9;

/** @typedef {{ seat: number, key: string, other?: number }} Line `other` is the seat that fills its {name} */

export class Banter {
  #moments;
  #random;
  /** @type {Set<string>} */
  #said = new Set();
  #turn = 0;
  /** @type {Map<number, number>} The turn in which each seat last spoke. */
  #spoke = new Map();

  /** @param {string} id the game's @param {Grid} grid @param {string[]} pirates by seat */
  constructor(id, grid, pirates) {
    this.#moments = new Moments(grid, pirates);
    this.#random = seededRandom(id);
  }

  /** It must be given every event, in order.
   * @param {Api.GameEvent} event @param {Api.SeatShown[]} seats @returns {Line | null} */
  hear(event, seats) {
    if (event.type === "turn_began") this.#turn++;
    const moments = this.#moments.of(event).filter(({ seat }) => hasCharacter(seats[seat]));
    // The last word is the winner's. If that is a person, any of the others may have it.
    const won = moments.filter(({ kind }) => kind === "won");
    const tried = event.type !== "game_ended" ? moments : won.length ? won : this.#oneOf(moments);
    for (const { seat, kind, other } of tried) {
      if (!this.#wantsToSpeak(seat, kind)) continue;
      const [key] = this.#oneOf(linesFor(seats[seat].pirate, kind).filter((each) => !this.#said.has(each)));
      if (!key) continue;
      this.#said.add(key);
      this.#spoke.set(seat, this.#turn);
      return { seat, key, other };
    }
    return null;
  }

  /** @param {number} seat @param {string} kind */
  #wantsToSpeak(seat, kind) {
    const { quiet, odds } = URGE[kind] ?? USUAL_URGE;
    const [own, isSmallTalk] = [this.#spoke.get(seat), SMALL_TALK.includes(kind) || !URGE[kind]];
    if (own !== undefined && (kind === "hello" || (isSmallTalk && this.#turn - own < OWN_QUIET))) return false;
    return this.#turn - Math.max(...this.#spoke.values()) >= quiet && this.#random() < odds;
  }

  /** None of none.
   * @template Item @param {Item[]} items */
  #oneOf(items) {
    const index = Math.floor(this.#random() * items.length);
    return items.slice(index, index + 1);
  }
}

/** The catalogue's keys, which are numbered from 1.
 * @param {string} pirate @param {string} kind */
function linesFor(pirate, kind) {
  const keys = [];
  for (let number = 1; hasWords(`banter.${pirate}.${kind}.${number}`); number++)
    keys.push(`banter.${pirate}.${kind}.${number}`);
  return keys;
}

/** A linear congruential generator, of numbers from 0 up to 1.
 * @param {string} seed */
function seededRandom(seed) {
  let state = 0;
  const next = (add = 0) => {
    state = (Math.imul(state + add, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  for (const letter of seed) next(letter.charCodeAt(0));
  return () => next();
}
