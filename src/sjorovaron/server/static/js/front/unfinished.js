// This device's unfinished games.

import { ask } from "../api.js";
import { forgetGame, keepGame, unfinishedGames } from "../device.js";
import { button, byId, html, icon, portrait } from "../dom.js";
import { address, language } from "../page.js";
import { nameOf, t } from "../words.js";

const when = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export async function listUnfinished() {
  const rows = await Promise.all(
    unfinishedGames().map(async ({ id, tokens, seen }) => {
      // One that this server lacks is kept: it may be in another database, tomorrow's.
      const report = await ask(`games/${id}`).catch(() => null);
      if (report?.state.ending) keepGame(id, tokens, true);
      return report && !report.state.ending ? [row(report, seen)] : [];
    }),
  );
  byId("unfinished-games").replaceChildren(...rows.flat());
  byId("unfinished").hidden = !rows.flat().length;
}

/** @param {TableReport} report @param {number} seen */
function row({ id, island, seats, state }, seen) {
  const people = seats.filter((seat) => !seat.bot && seat.name).map(nameOf);
  const facts = [t("front.round", { round: state.round || 1 }), when.format(seen), ...people];
  const forget = () => {
    if (!confirm(t("front.forget_sure"))) return;
    forgetGame(id);
    listUnfinished();
  };
  return html(
    "li",
    {},
    html(
      "a",
      { href: address(`games/${id}`).href },
      html("span", { class: "faces" }, ...seats.map((seat) => portrait(seat.pirate))),
      html(
        "span",
        {},
        html("b", {}, island[language] ?? island.en ?? Object.values(island)[0]),
        html("small", {}, facts.join(" · ")),
      ),
    ),
    button({ class: "tool", title: t("front.forget"), "aria-label": t("front.forget") }, forget, icon("close")),
  );
}
