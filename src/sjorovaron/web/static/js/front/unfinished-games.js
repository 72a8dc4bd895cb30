// This device's unfinished games.

import { byId, html, portrait, redraw, toolButton } from "../lib/dom.js";
import { forgetGame, keepGame, keptGames, tokensOf } from "../lib/local-storage.js";
import { address, language } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { inLanguage, nameOf, t } from "../lib/words.js";

/** How long a game that is over is still asked whether it has got a rematch. */
const REMATCH_MS = 24 * 3600 * 1000;

const when = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** @typedef {{ company: Api.Company, seen: number, round: number | null, status: string | null }} Unfinished */

export async function listUnfinished() {
  const asked = keptGames().filter(({ over, seen }) => !over || Date.now() - seen < REMATCH_MS);
  const games = (await Promise.all(asked.map(lookUp))).flat();
  games.sort((a, b) => Number(b.status === "your_turn") - Number(a.status === "your_turn"));
  redraw(byId("unfinished-games"), games, () => games.map(row));
  byId("unfinished").hidden = !games.length;
}

/** @param {{ id: string, tokens: string[], seen: number, over?: boolean }} kept @returns {Promise<Unfinished[]>} */
async function lookUp({ id, tokens, seen, over }) {
  // A game that the server lacks is kept: the server may be running on another database today.
  const company = await transport.company(id).catch(() => null);
  if (!company) return [];
  if (company.stage === "ended" || company.stage === "finished") {
    if (!over) keepGame(id, tokens, true);
    if (!company.rematch || tokensOf(company.rematch).length) return [];
    // The tokens are valid in the rematch. The old game's cookie still has them, should he go back there.
    keepGame(company.rematch, tokens);
    forgetGame(id);
    return lookUp({ id: company.rematch, tokens, seen });
  }
  if (company.stage === "lobby") return [{ company, seen, round: null, status: "lobby" }];
  const asked = await Promise.all(tokens.map((token) => transport.report(id, token).catch(() => [])));
  const reports = asked.flat();
  if (!reports.length) return [];
  const toAct = reports.some((report) => report.choices.length) ? "your_turn" : null;
  const status = company.stage === "paused" ? "paused" : toAct;
  return [{ company, seen, round: reports[0].state.round || 1, status }];
}

/** @param {Unfinished} game */
function row({ company: { id, island, seats }, seen, round, status }) {
  const people = seats.filter((seat) => !seat.bot && seat.name).map(nameOf);
  const facts = [round && t("front.round", { round }), when.format(seen), ...people].filter(Boolean);
  const forget = () => {
    if (!confirm(t("front.forget_sure"))) return;
    forgetGame(id);
    listUnfinished();
  };
  const badge = status && html("span", { class: `status ${status}` }, t(`front.${status}`));
  const about = html("span", {}, html("b", {}, inLanguage(island)), " ", badge, html("small", {}, facts.join(" · ")));
  const faces = html("span", { class: "faces" }, ...seats.map((seat) => portrait(seat.pirate)));
  const link = html("a", { href: address(`games/${id}`).href }, faces, about);
  return html("li", {}, link, toolButton("close", t("front.forget"), forget));
}
