// The computer's levels, and those that Play now seats.

import { recall, remember } from "./local-storage.js";

/** The weakest first, as in bots/levels.py. */
export const LEVELS = ["deckhand", "mate", "captain"];

const AT_FIRST = ["deckhand", "mate", "deckhand"];

/** Whether the seat plays in its pirate's style, and talks. A person, a stand-in and a host's own bot do not.
 * @param {{ bot: string | null }} seat */
export const hasCharacter = ({ bot }) => LEVELS.includes(bot ?? "");

/** @param {{ pirate: string, bot: string | null }} seat */
export const isAvenger = (seat) => seat.pirate === "hook" && hasCharacter(seat);

/** @param {unknown} levels @returns {levels is string[]} */
const isUsable = (levels) =>
  Array.isArray(levels) && levels.length === AT_FIRST.length && levels.every((level) => LEVELS.includes(level));

export function usualLevels() {
  const kept = recall("levels");
  return isUsable(kept) ? kept : AT_FIRST;
}

/** Play now has three rivals, so another number of them is not kept.
 * @param {string[]} levels */
export const keepUsualLevels = (levels) => isUsable(levels) && remember("levels", levels);
