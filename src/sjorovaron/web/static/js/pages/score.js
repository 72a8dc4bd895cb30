// The page of finished games: the standing by name, a few records, and each game's replay.

import { byId, html, icon, onClick } from "../lib/dom.js";
import { gameRow } from "../lib/game-row.js";
import { isOver, myGames, removeGame } from "../lib/my-games.js";
import { pageAddress, staticSite } from "../lib/page.js";
import { attemptInto } from "../lib/refusal-handling.js";
import { nameOf, t } from "../lib/words.js";
import { playerOf, records, standing } from "../score/standing.js";
import { playerFace, playerName } from "../score/tally.js";

const AT_A_TIME = 30;
/** @type {Record<string, string>} */
const ICONS = { quickest: "sail", hits: "shoot", in_a_row: "tricorne" };

let listed = AT_A_TIME;

const refresh = () => attemptInto(byId("score-error"), async () => show((await myGames()).filter(isOver)));

/** @param {Api.Summary[]} games */
function show(games) {
  const players = standing(games);
  byId("no-games").hidden = games.length > 0;
  byId("standing").hidden = !players.length;
  byId("finished").hidden = !games.length;
  byId("earlier-games").hidden = games.length <= listed;
  byId("players").replaceChildren(...players.map(playerRow));
  byId("records").replaceChildren(...records(games).map(recordItem));
  byId("finished-games").replaceChildren(...games.slice(0, listed).map(finishedRow));
}

/** @param {import("../score/standing.js").Player} player */
function playerRow(player) {
  const name = html("th", { scope: "row" }, html("span", {}, playerFace(player), playerName(player)));
  return html("tr", {}, name, ...[player.wins, player.games].map((count) => html("td", {}, String(count))));
}

/** @param {ReturnType<typeof records>[number]} record */
function recordItem({ name, count, game, seat }) {
  const who = playerName(playerOf(game.seats[seat], game.seats));
  const parts = [html("small", {}, t(`score.record.${name}`)), html("b", {}, t(`score.count.${name}`, { count })), who];
  return html("li", {}, html("a", { href: pageAddress(`replays/${game.replay}`).href }, icon(ICONS[name]), ...parts));
}

/** @param {Api.Summary} game */
function finishedRow(game) {
  const { stage, seats, winner, round } = game;
  const who = winner === null ? null : playerOf(seats[winner], seats);
  const won = who && (who.kind === "you" ? t("score.you_won") : t("score.won", { name: nameOf(who.seat) }));
  return gameRow(game, {
    path: `replays/${game.replay}`,
    status: won ?? t(stage === "ended" ? "score.ended" : "score.nobody_won"),
    look: who && who.kind !== "computer" ? "won" : "",
    facts: [t("score.count.quickest", { count: round })],
    deletes: Boolean(staticSite),
    remove: () => attemptInto(byId("score-error"), () => removeGame(game).then(refresh)),
  });
}

onClick("earlier-games", () => {
  listed += AT_A_TIME;
  refresh();
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
refresh();
