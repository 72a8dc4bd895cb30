// What of the chat outlasts a reload of this tab, such as the one that turns a lobby into its game.

/** After a longer absence, what has been said meanwhile is history, not news. */
const RELOAD_MS = 60_000;

/** @typedef {{ draft: string, last?: number }} Carried the half-typed line, and the number of the last one shown */

/** Returns what the last page left, and leaves `current()` for the next.
 * @param {() => Carried} current @returns {Carried} */
export function carryOver(current) {
  const key = `sjorovaron.chat.${location.pathname}`;
  try {
    const { draft = "", last, left } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify({ ...current(), left: Date.now() })));
    return { draft, last: Date.now() - left < RELOAD_MS ? last : undefined };
  } catch {
    return { draft: "" }; // storage is switched off
  }
}
