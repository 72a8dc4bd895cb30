// What a trial's games say of an island, in plain words.

import { t } from "../../lib/words.js";

/**
 * @typedef {object} Finding
 * @property {string} topic
 * @property {string} icon
 * @property {string} fact
 * @property {string} [advice] only where something could be better
 * @property {Cell[]} [cells] what the advice is about
 */

const SEATS = 4;
/** In standard deviations. Luck alone takes one of four even seats this far out in one trial of fifty. */
const BEYOND_LUCK = 2.8;
/** With fewer, even a seat that never wins is within luck. */
const FEWEST_WINS = 40;
const SELDOM = 0.1;
const MOST_WITHOUT_WINNER = 0.2;
const LONG_ROUNDS = 50;

/** Those with advice come first, after the length.
 * @param {Api.TrialGame[]} games @param {Draft} draft @returns {Finding[]} */
export function findings(games, draft) {
  const finished = games.filter((game) => game.finished);
  const sites = draft.sites.map(({ cell }) => cell);
  const others = [
    ...unfinished(games),
    ...seats(games),
    ...withoutWinner(finished, games.length, draft),
    part(games, "raft", "sail", "raft_launched", [draft.jetty]),
    part(games, "mortar", "mortar", "mortar_fired", [draft.mortar]),
    part(games, "boats", "ashore", "cast_off", draft.boats),
    part(games, "chest", "chest", "chest_changed_hands", sites),
    ...crossings(games, draft),
  ];
  return [...length(finished), ...others.filter(({ advice }) => advice), ...others.filter(({ advice }) => !advice)];
}

/** @param {Api.TrialGame[]} finished @returns {Finding[]} */
function length(finished) {
  if (!finished.length) return [];
  const rounds = finished.map((game) => game.rounds).sort((a, b) => a - b);
  const [short, count, long] = [0.1, 0.5, 0.9].map((share) => rounds[Math.floor(share * rounds.length)]);
  const advice = count > LONG_ROUNDS ? t("trial.length.advice") : undefined;
  return [{ topic: "length", icon: "wait", fact: t("trial.length", { count, short, long }), advice }];
}

/** @param {Api.TrialGame[]} games @returns {Finding[]} */
function unfinished(games) {
  const count = games.filter((game) => !game.finished).length;
  if (!count) return [];
  const fact = t("trial.unfinished", { count, total: games.length });
  return [{ topic: "unfinished", icon: "asleep", fact, advice: t("trial.unfinished.advice") }];
}

/** Only the seat that is farthest from its share is named: the others' shares follow from it.
 * @param {Api.TrialGame[]} games @returns {Finding[]} */
function seats(games) {
  const won = games.filter(({ winner }) => winner !== null);
  if (won.length < FEWEST_WINS) return [];
  const [fair, deviation] = [won.length / SEATS, Math.sqrt(won.length * (SEATS - 1)) / SEATS];
  const wins = Array.from({ length: SEATS }, (_, seat) => won.filter(({ winner }) => winner === seat).length);
  const [count] = [...wins].sort((a, b) => Math.abs(b - fair) - Math.abs(a - fair));
  const finding = { topic: "seats", icon: "crew" };
  if (Math.abs(count - fair) < BEYOND_LUCK * deviation) return [{ ...finding, fact: t("trial.seats.even") }];
  const blanks = { nth: t(`trial.nth.${wins.indexOf(count) + 1}`), wins: count, fair: Math.round(fair) };
  const fact = t(count > fair ? "trial.seats.favoured" : "trial.seats.handicapped", blanks);
  return [{ ...finding, fact, advice: t("trial.seats.advice") }];
}

/** @param {Api.TrialGame[]} finished @param {number} total @param {Draft} draft @returns {Finding[]} */
function withoutWinner(finished, total, draft) {
  const count = finished.filter(({ winner }) => winner === null).length;
  if (count <= MOST_WITHOUT_WINNER * total) return [];
  const [fact, advice] = [t("trial.no_winner", { count, total }), t("trial.no_winner.advice")];
  return [{ topic: "no_winner", icon: "skull", fact, advice, cells: [draft.mortar] }];
}

/** @param {Api.TrialGame[]} games @param {string} topic @param {string} icon
 * @param {string} happening a key of lab/counting.py @param {Cell[]} cells @returns {Finding} */
function part(games, topic, icon, happening, cells) {
  const count = games.filter(({ happenings }) => happenings.includes(happening)).length;
  const fact = t(`trial.${topic}.${count ? "used" : "never"}`, { count, total: games.length });
  return count < SELDOM * games.length
    ? { topic, icon, fact, advice: t(`trial.${topic}.advice`), cells }
    : { topic, icon, fact };
}

/** @param {Api.TrialGame[]} games @param {Draft} draft @returns {Finding[]} */
function crossings(games, draft) {
  if (!draft.crossings.length) return [];
  const tried = new Set(games.flatMap((game) => game.crossings));
  const unused = draft.crossings.filter((_, index) => !tried.has(index));
  const finding = { topic: "crossings", icon: "jump" };
  if (!unused.length) return [{ ...finding, fact: t("trial.crossings.used") }];
  const [fact, advice] = [t("trial.crossings.never", { count: unused.length }), t("trial.crossings.advice")];
  return [{ ...finding, fact, advice, cells: unused.flatMap(({ ends }) => ends) }];
}
