// Makes a river of a drag. A hand is not exact, so it is smoothed, stops where it meets another, and is given a mouth.

import { arrowsOf, courseOf, downstream, drain, withArrows } from "./currents.js";
import { gridOf, isWater, terrainAt, withTerrain } from "./draft.js";
import { centre, steps } from "./hex-grid.js";

/** @import { Arrows } from "./currents.js" */

/** @param {Draft} draft @param {Cell[]} dragged neighbours, from the source on */
export function drawRiver(draft, dragged) {
  const arrows = arrowsOf(draft);
  const path = notFarOut(draft, untilItJoins(arrows, smoothed(dragged)));
  if (path.length < 2) return draft;
  const drawn = flow(draft, arrows, path);
  const end = path[path.length - 1];
  const mouth = courseOf(drawn).at(-1) === end ? wayOut(drawn, path) : [];
  return mouth.length ? flow(draft, arrowsOf(draft), [...path, ...mouth]) : drawn;
}

/** Going back shortens it, and a corner that was only grazed is left out.
 * @param {Cell[]} dragged */
function smoothed(dragged) {
  /** @type {Cell[]} */
  const path = [];
  for (const cell of dragged) {
    if (path.includes(cell)) path.length = path.indexOf(cell);
    else if (path.length > 1 && steps(path[path.length - 2], cell) === 1) path.pop();
    path.push(cell);
  }
  return path;
}

/** A drag that starts along a river turns its arrows, but one that comes from elsewhere flows into it.
 * @param {Arrows} arrows @param {Cell[]} path */
function untilItJoins(arrows, path) {
  const joint = path.findIndex((cell, n) => n > 0 && arrows.has(cell) && !arrows.has(path[n - 1]));
  return joint < 0 ? path : path.slice(0, joint + 1);
}

/** @param {Draft} draft @param {Cell[]} path which will be water @param {Cell} cell */
const touchesLand = (draft, path, cell) =>
  gridOf(draft)
    .neighbours(cell)
    .some((near) => terrainAt(draft, near) === "land" && !path.includes(near));

/** It ends on the first cell that is clear of the land, as the last sea mark must.
 * @param {Draft} draft @param {Cell[]} path */
function notFarOut(draft, path) {
  const clear = path.findLastIndex((cell) => touchesLand(draft, path, cell)) + 1;
  const isAtSea = path.slice(clear + 1).every((cell) => terrainAt(draft, cell) === "sea");
  return clear > 0 && isAtSea ? path.slice(0, clear + 1) : path;
}

/** The cell or two that take the raft from the shore to open water.
 * @param {Draft} draft @param {Cell[]} path */
function wayOut(draft, path) {
  const [before, end] = path.slice(-2);
  if (!touchesLand(draft, [], end)) return [];
  const [[x, y], [x2, y2]] = [centre(before), centre(end)];
  const ahead = (/** @type {Cell} */ cell) => centre(cell)[0] * (x2 - x) + centre(cell)[1] * (y2 - y);
  const seaBy = (/** @type {Cell} */ cell) =>
    gridOf(draft)
      .neighbours(cell)
      .filter((near) => terrainAt(draft, near) === "sea")
      .sort((a, b) => ahead(b) - ahead(a));
  const short = seaBy(end).map((cell) => [cell]);
  const long = short.flatMap(([cell]) => seaBy(cell).map((next) => [cell, next]));
  return [...short, ...long].find((way) => !touchesLand(draft, [], way[way.length - 1])) ?? [];
}

/** @param {Draft} draft @param {Arrows} arrows is changed @param {Cell[]} path */
function flow(draft, arrows, path) {
  const dry = path.filter((cell) => !isWater(draft, cell));
  const wet = withTerrain(
    draft,
    dry.map((cell) => [cell, "water"]),
  );
  const end = path[path.length - 1];
  const circles = downstream(arrows, end).some((cell) => cell !== end && path.includes(cell));
  const onward = circles ? "" : (arrows.get(end) ?? "");
  for (const [n, cell] of path.entries()) arrows.set(cell, path[n + 1] ?? onward);
  drain(wet, arrows, path);
  return withArrows(wet, arrows);
}
