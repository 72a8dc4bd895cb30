// Guesses what a drag does not say about a jump or a ford: where one falls, and the ends of one that is only tapped.

import { gridOf, isWater, terrainAt } from "./draft.js";
import { steps } from "./hex-grid.js";

const MOST_CROSSINGS = 200; // as in an island's file
const WIDEST = 3; // cells between the ends of one that is tapped
const FALL_REACH = 4;

/** The water between the ends, or else the nearest land that is not right beside them.
 * @param {Draft} draft @param {Cell[]} ends */
export function fallFor(draft, [near, far]) {
  const grid = gridOf(draft);
  const line = grid.line(near, far);
  const middle = line[line.length >> 1];
  const isLand = (/** @type {Cell} */ cell) => terrainAt(draft, cell) === "land";
  const taken = [...draft.boats, ...draft.sites.map((site) => site.cell), draft.jetty, draft.mortar];
  const suits = (/** @type {Cell} */ cell) =>
    isLand(cell)
      ? steps(cell, near) > 1 && steps(cell, far) > 1 && !taken.includes(cell)
      : isWater(draft, cell) && grid.neighbours(cell).some(isLand);
  const detour = (/** @type {Cell} */ cell) => steps(cell, near) + steps(cell, far) + steps(cell, middle) / 10;
  const falls = grid.around(middle, FALL_REACH).filter(suits);
  return falls.sort((a, b) => detour(a) - detour(b)).at(0) ?? middle;
}

/** The land on either side of a cell, the shortest way across.
 * @param {Draft} draft @param {Cell} cell */
export function endsAcross(draft, cell) {
  const grid = gridOf(draft);
  const bank = (/** @type {number} */ side) => {
    /** @type {Cell | null} */
    let at = cell;
    while (at && terrainAt(draft, at) !== "land") at = grid.sides(at)[side];
    return at ?? [];
  };
  const width = (/** @type {Cell[]} */ [near, far]) => (far ? steps(near, far) - 1 : 0);
  const spans = [0, 1, 2].map((side) => [side + 3, side].flatMap(bank));
  return spans
    .filter((ends) => width(ends) > 0 && width(ends) <= WIDEST)
    .sort((a, b) => width(a) - width(b))
    .at(0);
}

/** @param {Draft} draft @param {DraftCrossing["kind"]} kind @param {Cell[]} ends @returns {Draft} */
export const withCrossing = (draft, kind, ends) =>
  draft.crossings.length < MOST_CROSSINGS
    ? { ...draft, crossings: [...draft.crossings, { kind, ends, fall: fallFor(draft, ends) }] }
    : draft;
