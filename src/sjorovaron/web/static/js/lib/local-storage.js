// What this browser remembers: its seats in games, what it knows of their dice, and its preferences.

const PREFIX = "sjorovaron.";
const GAME = `${PREFIX}game.`;

/** @typedef {{ tokens: string[], seen: number, over: boolean }} Kept */

/** @typedef {"localStorage" | "sessionStorage"} Store The second is this tab's own. */

/** @param {string} key @param {Store} store */
export function recall(key, store = "localStorage") {
  try {
    return JSON.parse(globalThis[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null; // storage is switched off, or the entry is damaged
  }
}

/** Returns whether it could be saved.
 * @param {string} key @param {unknown} value @param {Store} store */
export function remember(key, value, store = "localStorage") {
  try {
    globalThis[store].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id @returns {string[]} */
export const tokensOf = (id) => recall(`game.${id}`)?.tokens ?? [];

/** One entry a game, so that two tabs never overwrite each other's.
 * @param {string} id @param {string[]} tokens */
export const keepGame = (id, tokens, over = false) => remember(`game.${id}`, { tokens, seen: Date.now(), over });

/** @param {string} id */
export function forgetGame(id) {
  for (const key of [`game.${id}`, `shared.${id}`]) if (recall(key)) localStorage.removeItem(PREFIX + key);
}

/** Whether several people have played this game at this screen.
 * @param {string} id @returns {boolean} */
export const wasShared = (id) => recall(`shared.${id}`) ?? false;

/** @param {string} id @param {boolean} shared */
export const keepShared = (id, shared) => remember(`shared.${id}`, shared);

/** Those in which it has a seat, the last played first.
 * @returns {(Kept & { id: string })[]} */
export function keptGames() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(GAME))
      .map((key) => ({ ...recall(key.slice(PREFIX.length)), id: key.slice(GAME.length) }))
      .filter((game) => game.tokens?.length)
      .sort((a, b) => b.seen - a.seen);
  } catch {
    return [];
  }
}

/** @param {string} id @returns {{ commitment: string, contribution: string | null } | null} */
export const keptDice = (id) => recall(`dice.${id}`);

/** Bytes that are on their way to the server. Another try or another tab gets the same ones, which count once.
 * @param {string} id @param {string} fresh @returns {string} */
export function offeredBytes(id, fresh) {
  const kept = recall(`dice.${id}`);
  if (kept && !kept.offered) remember(`dice.${id}`, { ...kept, offered: fresh });
  return kept?.offered ?? fresh;
}

/** What was kept first stays: the dice are checked against it, so a server must not be able to change it.
 * @param {string} id @param {{ commitment: string, contribution?: string }} dice */
export function keepDice(id, { commitment, contribution }) {
  const kept = keptDice(id);
  if (kept && (!contribution || kept.contribution || kept.commitment !== commitment)) return;
  remember(`dice.${id}`, { commitment, contribution: contribution ?? null });
}
