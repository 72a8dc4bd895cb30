// The big moments: a banner over the island as they happen, and a status tab for as long as they last.

import { byId, html, picture } from "../../lib/dom.js";
import { pace } from "../../lib/preferences.js";
import { t } from "../../lib/words.js";

/** @param {string} kind @param {Element} art @param {string} title @param {(string | Element)[]} line */
export async function showBanner(kind, art, title, line, ms = 2000) {
  const emblem = html("div", { class: "art" }, html("div", { class: "rays" }), art);
  const banner = html("div", { class: `banner ${kind}` }, emblem, html("h2", {}, title), html("p", {}, ...line));
  byId("banners").append(banner);
  await pace.pause(ms);
  banner.remove();
}

/** One doubloon for each extra turn, dull once it is spent.
 * @param {number} total @param {number} spent */
export function doubloons(total, spent = 0) {
  const coins = Array.from({ length: total }, (_, n) =>
    html("span", { class: n < spent && "spent" }, picture("doubloon", 22, 22)),
  );
  return html("span", { class: "doubloons" }, ...coins);
}

/** @param {Players} players @param {Api.GameState} state @param {number} extra which extra turn is being played, or 0 */
export function drawStatusTab(players, { casting_off: castingOff, ending }, extra) {
  const lastRound = castingOff !== null && !ending;
  const total = players.rules.extra_turns;
  const parts = lastRound
    ? [t("moment.last_round_tab", { name: players.name(castingOff) })]
    : [t("prompt.extra_of", { extra, total }), doubloons(total, extra - 1)];
  byId("screen").classList.toggle("last-round", lastRound);
  byId("status-tab").hidden = !lastRound && (!extra || Boolean(ending));
  byId("status-tab").replaceChildren(...(byId("status-tab").hidden ? [] : parts));
}
