// Tells a deliberate press from one that was meant for something else. It only calculates: presses.js feeds it.
//
// A press is dropped if it lands on something that nobody can have seen yet, or if it repeats the last press, in the
// same place, after that one has changed what is there. Moving the pointer or the focus shows that it is no repeat.

/** In milliseconds: how long something new is `unseen`, and how soon after a press another is a `repeat` of it.
 * @typedef {{ unseen: number, repeat: number }} Guard */

/** @satisfies {Record<string, Guard>} */
export const GUARDS = {
  /** One's own next step. A person needs about this long to react, and a slow double click takes half a second. */
  usual: { unseen: 300, repeat: 600 },
  /** A mark that asks to be tapped again. */
  confirm: { unseen: 0, repeat: 300 },
  /** What the last to press must not touch by accident: the next person's turn, a secret, the ending. */
  strict: { unseen: 700, repeat: 1000 },
};

const SAME_PLACE = 48; // pixels that a finger may stray
const REMEMBERED_MS = 5000;

/** Its `place` is a point on the screen, or a key. Null could have been anywhere.
 * @typedef {{ time: number, place: Point | string | null }} Press */

/** @param {Press} press @param {Press | null} earlier @param {number} ms */
function follows({ time, place }, earlier, ms) {
  if (!earlier || time >= earlier.time + ms) return false;
  const before = earlier.place;
  if (!Array.isArray(place) || !Array.isArray(before)) return before === null || before === place;
  return Math.hypot(place[0] - before[0], place[1] - before[1]) < SAME_PLACE;
}

/** @template Thing */
export class PressFilter {
  /** @type {Press | null} At first, the one that opened the page. */
  #taken = { time: 0, place: null };
  /** @type {Press | null} */
  #dropped = null;
  /** @type {{ thing: Thing, since: number, guard: Guard }[]} */
  #new = [];

  /** @param {Thing} thing @param {number} since @param {Guard} guard */
  appeared(thing, since, guard) {
    this.#new = [...this.#new.filter((old) => old.since > since - REMEMBERED_MS), { thing, since, guard }];
  }

  /** For a key that moves the focus or types. */
  movedOn() {
    this.#taken = this.#dropped = null;
  }

  /** @param {Press} press @param {(thing: Thing) => boolean} landsOn
   * @param {() => boolean} replaced whether something else is now where the last press that was taken landed */
  takes(press, landsOn, replaced) {
    // Drumming stays dropped for as long as it goes on, but whoever pauses and presses again gets through.
    const repeats = (/** @type {Guard} */ { repeat }) =>
      follows(press, this.#taken, repeat) || follows(press, this.#dropped, repeat / 2);
    const tooSoon = this.#new.some(
      ({ thing, since, guard }) =>
        landsOn(thing) && (press.time < since + guard.unseen || (since > (this.#taken?.time ?? 0) && repeats(guard))),
    );
    const taken = !tooSoon && !(repeats(GUARDS.usual) && replaced());
    if (taken) [this.#taken, this.#dropped] = [press, null];
    else this.#dropped = press;
    return taken;
  }
}
