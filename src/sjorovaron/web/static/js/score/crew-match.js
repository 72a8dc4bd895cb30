// Whether the computer's crew is too easy or too hard for its people, and which would suit them better.

import { hasCharacter, LEVELS } from "../lib/levels.js";
import { gamesOfCrew } from "./standing.js";

const RECENT = 5;
const LEAST_WINS = 3;
/** People win often if their share of the wins is this much above their share of the seats. */
const ABOVE_FAIR = 0.3;

/** @param {Api.SeatShown[]} seats */
export const levelsOf = (seats) => seats.flatMap(({ bot }) => bot ?? []);

/** @param {string[]} some @param {string[]} others */
export const sameLevels = (some, others) => String([...some].sort()) === String([...others].sort());

/** It goes by the latest games of these people against these levels.
 * @param {Api.Summary[]} games the latest first @param {Api.SeatShown[]} seats
 * @returns {{ kind: "stronger" | "milder" | "fewer", seats: Api.SeatShown[], wins: number, games: number } | null} */
export function betterMatch(games, seats) {
  const bots = seats.filter(({ bot }) => bot);
  if (!bots.length || !bots.every(hasCharacter)) return null;
  const won = gamesOfCrew(games, seats)
    .filter((game) => sameLevels(levelsOf(game.seats), levelsOf(seats)))
    .slice(0, RECENT)
    .map((game) => game.winner !== null && !game.seats[game.winner].bot);
  const record = { wins: won.filter(Boolean).length, games: won.length };
  const ranks = levelsOf(seats).map((level) => LEVELS.indexOf(level));
  const [weakest, strongest] = [Math.min(...ranks), Math.max(...ranks)];
  /** @param {number} from @param {number} to */
  const moved = (from, to) => seats.map((seat) => (seat.bot === LEVELS[from] ? { ...seat, bot: LEVELS[to] } : seat));

  const often = Math.min(1, 1 - bots.length / seats.length + ABOVE_FAIR);
  if (won[0] && record.wins >= LEAST_WINS && record.wins / record.games >= often && weakest < LEVELS.length - 1)
    return { kind: "stronger", seats: moved(weakest, weakest + 1), ...record };
  if (record.wins || record.games < RECENT) return null;
  if (strongest > 0) return { kind: "milder", seats: moved(strongest, strongest - 1), ...record };
  return bots.length > 1 ? { kind: "fewer", seats: seats.filter((seat) => seat !== bots.at(-1)), ...record } : null;
}
