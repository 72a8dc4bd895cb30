// What this browser remembers: its seats in games, what it knows of their dice, and its preferences.

const PREFIX = "sjorovaron.";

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
  for (const kind of ["game", "shared", "seen", "result"])
    if (recall(`${kind}.${id}`)) localStorage.removeItem(`${PREFIX}${kind}.${id}`);
}

/** Those that begin with this word, each with the id after it.
 * @param {string} kind */
function entriesOf(kind) {
  const start = `${PREFIX}${kind}.`;
  try {
    const ids = Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
    return ids.map((id) => ({ ...recall(`${kind}.${id}`), id }));
  } catch {
    return [];
  }
}

/** @typedef {{ events: number, at: number, over: boolean }} Seen How far a game had come when it was last in sight. */

/** @param {string} id @returns {Seen | null} */
export const lastSeen = (id) => recall(`seen.${id}`);

/** @param {string} id @param {number} events @param {boolean} over */
export const keepSeen = (id, events, over) => remember(`seen.${id}`, { events, at: Date.now(), over });

/** A finished game's summary is kept here, so that the score outlasts what a server keeps.
 * @param {Api.Summary} summary */
export const keepResult = (summary) => remember(`result.${summary.id}`, summary);

/** @returns {Api.Summary[]} */
export const keptResults = () => entriesOf("result").filter((result) => result.seats);

/** Whether several people have played this game at this screen.
 * @param {string} id @returns {boolean} */
export const wasShared = (id) => recall(`shared.${id}`) ?? false;

/** @param {string} id @param {boolean} shared */
export const keepShared = (id, shared) => remember(`shared.${id}`, shared);

/** Those in which it has a seat, the last played first.
 * @returns {(Kept & { id: string })[]} */
export const keptGames = () =>
  entriesOf("game")
    .filter((game) => game.tokens?.length)
    .sort((a, b) => b.seen - a.seen);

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
