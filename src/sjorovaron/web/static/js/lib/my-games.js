// This device's games, finished or not. There is no account, so they are those that it has had a seat in.

import { forgetGame, keepGame, keepResult, keptGames, keptResults, tokensOf } from "./local-storage.js";
import { staticSite } from "./page.js";
import { transport } from "./page-transport.js";
import { lazy } from "./refusal-handling.js";
import { t } from "./words.js";

/** How long a game that is over is still asked whether it has got a rematch. */
const REMATCH_MS = 24 * 3600 * 1000;

/** @param {Api.Summary} game */
export const isOver = ({ stage }) => stage === "ended" || stage === "finished";

/** The last played first.
 * @param {string} [watched] one more, which this screen has shown without a seat in it */
export async function myGames(watched) {
  const games = await (staticSite ? transport.summaries([]) : gamesOnTheServer(watched));
  return games.sort((a, b) => b.played_at - a.played_at);
}

/** A game that the server lacks is not forgotten: the server may be running on another database today.
 * @param {string} [watched] */
async function gamesOnTheServer(watched) {
  const games = new Map(keptResults().map((game) => [game.id, game]));
  let asked = keptGames()
    .filter(({ id, seen }) => !games.has(id) || (!games.get(id)?.rematch && Date.now() - seen < REMATCH_MS))
    .map(({ id, tokens }) => ({ id, tokens }));
  if (watched && !tokensOf(watched).length) asked.push({ id: watched, tokens: [] });
  while (asked.length) {
    const answered = await transport.summaries(asked);
    asked = [];
    for (const game of answered) {
      games.set(game.id, game);
      if (isOver(game)) keepResult(game);
      const tokens = tokensOf(game.id);
      if (!game.rematch || !tokens.length || tokensOf(game.rematch).length) continue;
      keepGame(game.rematch, tokens); // they are valid there
      asked.push({ id: game.rematch, tokens });
    }
  }
  return [...games.values()];
}

/** Asks first. A static site's game is nowhere else, so there it is deleted.
 * @param {Api.Summary} game */
export async function removeGame(game) {
  const { isSure } = await lazy(import("./confirm-dialog.js"));
  const question = staticSite ? "local.delete_sure" : isOver(game) ? "score.forget_sure" : "front.forget_sure";
  if (!(await isSure(t(question), t(staticSite ? "local.delete" : "front.forget")))) return;
  if (staticSite) await transport.deleteGame(game.id, "");
  forgetGame(game.id);
}
