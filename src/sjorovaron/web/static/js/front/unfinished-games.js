// This device's unfinished games, with whose turn it is. Those that wait for it come first.

import { byId, redraw } from "../lib/dom.js";
import { gameRow } from "../lib/game-row.js";
import { keepSeen, lastSeen, tokensOf } from "../lib/local-storage.js";
import { isOver, myGames, removeGame } from "../lib/my-games.js";
import { address, pageAddress, staticSite } from "../lib/page.js";
import { attempt, attemptInto, lazy } from "../lib/refusal-handling.js";
import { setTurns } from "../lib/turn-badge.js";
import { nameOf, t } from "../lib/words.js";

const REFRESH_MS = 30_000;

let timer = 0;
/** @type {((games: Api.Summary[]) => void) | undefined} */
let listener;

/** @param {(games: Api.Summary[]) => void} told of all this device's games, whenever they have been asked for */
export function onGames(told) {
  listener = told;
}

export async function listUnfinished() {
  clearTimeout(timer);
  timer = setTimeout(listUnfinished, REFRESH_MS);
  // While a server is away, the list stays as it was.
  await attempt(myGames().then(show), ({ message }) => staticSite && byId("play-error").replaceChildren(message));
}

/** @param {Api.Summary[]} all */
function show(all) {
  listener?.(all);
  // One that has ended while he was away stays until he has seen how.
  const games = all
    .filter((game) => !isOver(game) || lastSeen(game.id)?.over === false)
    .sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  followMessage([...games, ...all]);
  const facts = games.map((game) => [{ ...game, seconds_left: null }, timeLeft(game)]);
  redraw(byId("unfinished-games"), facts, () => games.map((game) => row(game, all)));
  byId("unfinished").hidden = !games.length;

  const waiting = games.filter((game) => game.your_turn);
  setTurns(waiting.map((game) => game.commitment));
  document.title = waiting.length ? `(${waiting.length}) ${t("title")}` : t("title");
  const icon = document.querySelector("link[rel=icon]");
  icon?.setAttribute("href", address(`static/icon${waiting.length ? "-turn" : ""}.svg`).href);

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

/** Rounded as the game's clock is.
 * @param {Api.Summary} game */
function timeLeft({ seconds_left: seconds }) {
  if (seconds === null || seconds < 3600) return false;
  const [unit, length] = seconds >= 2 * 86_400 ? ["days", 86_400] : ["hours", 3600];
  return t(`front.${unit}_left`, { count: Math.round(seconds / length) });
}

/** @param {Api.Summary} game @param {Api.Summary[]} all */
function statusOf(game, all) {
  const { id, stage, seats, awaited } = game;
  if (isOver(game)) return t("front.over");
  if (game.your_turn) return t("front.your_turn");
  if (awaited !== null) return t("front.their_turn", { name: nameOf(seats[awaited]) });
  return t(stage === "lobby" && all.some(({ rematch }) => rematch === id) ? "front.rematch" : `front.${stage}`);
}

/** @param {Api.Summary} game @param {Api.Summary[]} all */
function row(game, all) {
  const { id, stage, round } = game;
  const remove = async () => (isOver(game) ? keepSeen(id, 0, true) : removeGame(game));
  return gameRow(game, {
    path: `games/${id}`,
    status: statusOf(game, all),
    look: game.your_turn ? "your_turn" : stage,
    facts: [stage !== "lobby" && t("front.round", { round: round || 1 }), timeLeft(game)],
    deletes: Boolean(staticSite) && !isOver(game),
    remove: () => attemptInto(byId("play-error"), () => remove().then(listUnfinished)),
  });
}
