// Adds sea at the board's edges, or cuts cells away there.

import { arrowsOf, cellsOf, withArrows } from "./currents.js";
import { emptySea, gridOf, terrainAt, withTerrain } from "./draft.js";
import { columnAndRow } from "./hex-grid.js";

/** @import { Terrain } from "./draft.js" */

export const LEAST_SIDE = 8;
export const MOST_SIDE = 64;

/** Each is how many cells to add there, or to take away if negative. What is cut off is gone.
 * @param {Draft} draft @param {{ north?: number, south?: number, east?: number, west?: number }} edges
 * @returns {Draft} */
export function resized(draft, { north = 0, south = 0, east = 0, west = 0 }) {
  const old = gridOf(draft);
  const sea = emptySea(old.columns + west + east, old.rows + north + south);
  const grid = gridOf(sea);
  // Every other row is offset, so a move by an odd number of rows shifts half of them by a column.
  const shifted = (/** @type {Cell} */ cell) => {
    const [column, row] = columnAndRow(cell);
    return (cell && grid.cell(column + west + (row & north & 1), row + north)) || "";
  };
  /** @type {[Cell, Terrain][]} */
  const cells = old.cells.filter(shifted).map((cell) => [shifted(cell), terrainAt(draft, cell)]);
  const { waterfalls } = draft;
  const moved = {
    ...draft,
    terrain: withTerrain(sea, cells).terrain,
    currents: draft.currents.map((current) => cellsOf(current).map(shifted).filter(Boolean).join(" ")),
    jetty: shifted(draft.jetty),
    launch: shifted(draft.launch),
    mortar: shifted(draft.mortar),
    boats: draft.boats.map(shifted).filter(Boolean),
    sites: draft.sites.map((site) => ({ ...site, cell: shifted(site.cell) })).filter((site) => site.cell),
    crossings: draft.crossings
      .map((crossing) => ({ ...crossing, ends: crossing.ends.map(shifted), fall: shifted(crossing.fall) }))
      .filter(({ ends, fall }) => fall && ends.every(Boolean)),
    ...(Array.isArray(waterfalls) && {
      waterfalls: waterfalls.map((cell) => shifted(String(cell).trim().toLowerCase())).filter(Boolean),
    }),
  };
  if (draft.currents.flatMap(cellsOf).every(shifted)) return moved;
  return withArrows(moved, arrowsOf({ ...moved, currents: moved.currents.filter(Boolean) }));
}
