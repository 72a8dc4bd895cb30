// What of the chat outlasts a reload of this tab, such as the one that turns a lobby into its game.

const KEY = `sjorovaron.chat.${location.pathname}`;
/** After a longer absence, what has been said meanwhile is history, not news. */
const RELOAD_MS = 60_000;

/** @typedef {{ draft: string, last?: number }} Carried the half-typed line, and the number of the last one shown */

/** Returns what the last page left, and leaves `current()` for the next.
 * @param {() => Carried} current @returns {Carried} */
export function carryOver(current) {
  try {
    const { draft = "", last, left } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    addEventListener("pagehide", () => sessionStorage.setItem(KEY, JSON.stringify({ ...current(), left: Date.now() })));
    return { draft, last: Date.now() - left < RELOAD_MS ? last : undefined };
  } catch {
    return { draft: "" }; // storage is switched off
  }
}
