// The whole game, ready to be shown at any position. A position is the number of actions that have been played.

import { data } from "../lib/page.js";

/** @type {{ events: GameEvent[], changes: Omit<Partial<State>, "pirates"> & { pirates?: Record<number, Pirate> } }[]} */
const frames = data.frames;

/** The burial comes before anything can be seen. */
export const FIRST = 1;
export const LAST = frames.length;

export const story = frames.flatMap((frame) => frame.events);

/** @type {State[]} */
const states = [];
/** For each position, how much of the story has happened. */
const lengths = [0];
for (const { events, changes } of frames) {
  const before = states.at(-1);
  const pirates = Object.assign([...(before?.pirates ?? [])], changes.pirates);
  states.push(/** @type {State} */ ({ ...before, ...changes, pirates }));
  lengths.push(lengths[lengths.length - 1] + events.length);
}

/** @param {number} position */
export const stateAt = (position) => states[position - 1];

/** The events of the action that led here.
 * @param {number} position */
export const eventsAt = (position) => frames[position - 1].events;

/** @param {number} position */
export const eventCountAt = (position) => lengths[position];

/** Whose action led here.
 * @param {number} position */
export const actorAt = (position) => stateAt(Math.max(FIRST, position - 1)).turn;

/** The round of the action that led here, which may have been its last.
 * @param {number} position */
export const roundUpTo = (position) => stateAt(Math.max(FIRST, position - 1)).round;

/** The replay never rests between a call and its throw, which is the very next action.
 * @param {number} position */
const inMidThrow = (position) => position < LAST && stateAt(position).to_act === "chance";

/** The first position from this one on at which the replay can rest.
 * @param {number} wanted */
export function stopAt(wanted) {
  const position = Math.max(FIRST, Math.min(LAST, Math.round(wanted) || FIRST));
  return inMidThrow(position) ? position + 1 : position;
}

/** @param {number} position */
export function stopBefore(position) {
  const before = Math.max(FIRST, position - 1);
  return inMidThrow(before) ? before - 1 : before;
}
