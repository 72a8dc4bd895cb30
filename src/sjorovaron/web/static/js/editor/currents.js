// A draft's currents, as one arrow on each water cell. The file's lists are worked out from the arrows.

import { gridOf, isWater } from "./draft.js";

/** From a cell to the next downstream, or to "" where the current ends.
 * @typedef {Map<Cell, Cell>} Arrows */

const SEA_MARKS = 3;

/** @param {string} current */
export const cellsOf = (current) => current.split(" ");

/** The raft's river.
 * @param {Draft} draft */
export const courseOf = (draft) => (draft.currents.length ? cellsOf(draft.currents[0]) : []);

/** @param {Draft} draft */
export const seaMarksOf = (draft) => courseOf(draft).slice(-SEA_MARKS);

/** The cell, and all below it.
 * @param {Arrows} arrows @param {Cell} cell */
export function downstream(arrows, cell) {
  const cells = [];
  for (let next = cell; next; next = arrows.get(next) ?? "") cells.push(next);
  return cells;
}

/** In the order of the currents, without those that leave the water, skip a cell or close a circle.
 * @param {Draft} draft */
export function arrowsOf(draft) {
  const grid = gridOf(draft);
  /** @type {Arrows} */
  const arrows = new Map();
  for (const cells of draft.currents.map(cellsOf)) {
    for (const [n, cell] of cells.entries()) {
      if (arrows.has(cell) || !isWater(draft, cell)) continue;
      const next = cells[n + 1];
      const flows = grid.neighbours(cell).includes(next) && isWater(draft, next);
      arrows.set(cell, flows && !downstream(arrows, next).includes(cell) ? next : "");
    }
  }
  return arrows;
}

/** The raft's course is the river through `first`: by default the same river as before.
 * @param {Draft} draft @param {Arrows} arrows @param {Cell} first @returns {Draft} */
export function withArrows(draft, arrows, first = draft.launch) {
  /** @type {Arrows} */
  const feeders = new Map();
  for (const [cell, next] of arrows) if (next && !feeders.has(next)) feeders.set(next, cell);
  const listed = new Set();
  const currents = [];
  for (const cell of [first, ...arrows.keys()]) {
    if (listed.has(cell) || !arrows.has(cell)) continue;
    const current = [];
    for (const next of downstream(arrows, downstream(feeders, cell).at(-1) ?? cell)) {
      current.push(next);
      if (listed.has(next)) break;
      listed.add(next);
    }
    currents.push(current.join(" "));
  }
  return withLaunch({ ...draft, currents });
}

/** Gives arrows to the still water at these cells, if a current can be reached from there.
 * @param {Draft} draft @param {Arrows} arrows is added to @param {Cell[]} cells */
export function drain(draft, arrows, cells) {
  const grid = gridOf(draft);
  const isStill = (/** @type {Cell} */ cell) => isWater(draft, cell) && !arrows.has(cell);
  const drained = [...new Set(cells.flatMap((cell) => grid.around(cell, 1)))].filter((cell) => arrows.has(cell));
  for (const cell of drained) {
    for (const near of grid.neighbours(cell).filter(isStill)) {
      arrows.set(near, cell);
      drained.push(near);
    }
  }
}

/** The raft starts beside the jetty: where the rules let it, or else where the fault can be shown.
 * @param {Draft} draft @returns {Draft} */
function withLaunch(draft) {
  const beside = draft.jetty ? gridOf(draft).neighbours(draft.jetty) : [];
  const course = courseOf(draft);
  const allowed = course.slice(1, -SEA_MARKS).filter((cell) => beside.includes(cell));
  const launch = allowed.includes(draft.launch) ? draft.launch : allowed[0];
  return { ...draft, launch: launch ?? course.find((cell) => beside.includes(cell)) ?? "" };
}

/** Beside another river than the raft's, the jetty makes that one the raft's.
 * @param {Draft} draft @param {Cell} jetty "" takes it away */
export function withJetty(draft, jetty) {
  const moved = withLaunch({ ...draft, jetty });
  if (moved.launch || !jetty) return moved;
  const arrows = arrowsOf(draft);
  const beside = gridOf(draft).neighbours(jetty);
  const other = beside.find((cell) => downstream(arrows, cell).length > SEA_MARKS);
  return other ? withArrows(moved, arrows, other) : moved;
}
