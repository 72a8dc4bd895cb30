// One game in a list: who plays, where and when, with a way in and a way to take it off the list.

import { html, portrait, toolButton } from "./dom.js";
import { language, pageAddress } from "./page.js";
import { inLanguage, nameOf, t } from "./words.js";

/** @param {number} seconds since 1970 */
function dateOf(seconds) {
  const date = new Date(1000 * seconds);
  const thisYear = date.getFullYear() === new Date().getFullYear();
  /** @type {Intl.DateTimeFormatOptions} */
  const more = thisYear ? { hour: "numeric", minute: "2-digit" } : { year: "numeric" };
  return date.toLocaleString(language, { day: "numeric", month: "short", ...more }).replaceAll(" ", "\u00a0");
}

/**
 * @param {Api.Summary} game
 * @param {{ path: string, status: string, look?: string, facts: (string | false)[], deletes: boolean, remove(): void }} shown
 */
export function gameRow({ island, seats, played_at: playedAt }, { path, status, look = "", facts, deletes, remove }) {
  const people = seats.filter((seat) => !seat.bot && seat.name).map(nameOf);
  const small = html("small", {}, [...facts, dateOf(playedAt), ...people].filter(Boolean).join(" · "));
  const badge = html("span", { class: `status ${look}` }, status);
  const about = html("span", {}, html("b", {}, inLanguage(island)), " ", badge, small);
  const faces = html("span", { class: "faces" }, ...seats.map((seat) => portrait(seat.pirate)));
  const link = html("a", { href: pageAddress(path).href }, faces, about);
  return html("li", {}, link, toolButton("close", t(deletes ? "local.delete" : "front.forget"), remove));
}
