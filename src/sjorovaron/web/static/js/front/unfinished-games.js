// This device's unfinished games, with whose turn it is. Those that wait for it come first.

import { byId, redraw } from "../lib/dom.js";
import { gameRow } from "../lib/game-row.js";
import { tokensOf } from "../lib/local-storage.js";
import { isOver, myGames, removeGame } from "../lib/my-games.js";
import { pageAddress, staticSite } from "../lib/page.js";
import { attempt, attemptInto, lazy } from "../lib/refusal-handling.js";
import { setTurns } from "../lib/turn-badge.js";
import { nameOf, t } from "../lib/words.js";

const REFRESH_MS = 30_000;

let timer = 0;

export async function listUnfinished() {
  clearTimeout(timer);
  timer = setTimeout(listUnfinished, REFRESH_MS);
  // While a server is away, the list stays as it was.
  await attempt(myGames().then(show), ({ message }) => staticSite && byId("play-error").replaceChildren(message));
}

/** @param {Api.Summary[]} all */
function show(all) {
  const games = all.filter((game) => !isOver(game)).sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  followMessage([...games, ...all]);
  const facts = games.map((game) => [{ ...game, seconds_left: null }, timeLeft(game)]);
  redraw(byId("unfinished-games"), facts, () => games.map(row));
  byId("unfinished").hidden = !games.length;

  const waiting = games.filter((game) => game.your_turn);
  setTurns(waiting.map((game) => game.commitment));
  const icon = document.querySelector("link[rel=icon]");
  icon?.setAttribute("href", `${document.body.dataset.root}static/icon${waiting.length ? "-turn" : ""}.svg`);

  const withOthers = games.filter((game) => game.seats.filter(({ bot }) => !bot).length > tokensOf(game.id).length);
  if (staticSite || !withOthers.length) return;
  const offered = lazy(import("../seats/turn-messages.js")).then(({ offerTurnMessages }) => offerTurnMessages());
  attempt(offered, () => {});
}

/** A tap on "Your turn" leads here, since that message names its game only by the commitment.
 * @param {Api.Summary[]} games */
function followMessage(games) {
  const named = new URLSearchParams(location.search).get("turn");
  if (!named) return;
  history.replaceState(null, "", location.pathname);
  const game = games.find(({ commitment }) => commitment === named);
  if (game) location.assign(pageAddress(`games/${game.id}`));
}

/** @param {Api.Summary} game */
const timeLeft = ({ seconds_left: seconds }) =>
  seconds !== null && seconds >= 3600 && t("front.hours_left", { count: Math.floor(seconds / 3600) });

/** @param {Api.Summary} game */
function row(game) {
  const { id, stage, seats, awaited, round, your_turn: yours } = game;
  const whose = awaited === null ? t(`front.${stage}`) : t("front.their_turn", { name: nameOf(seats[awaited]) });
  return gameRow(game, {
    path: `games/${id}`,
    status: yours ? t("front.your_turn") : whose,
    look: yours ? "your_turn" : stage,
    facts: [stage !== "lobby" && t("front.round", { round: round || 1 }), timeLeft(game)],
    remove: () => attemptInto(byId("play-error"), () => removeGame(game).then(listUnfinished)),
  });
}
