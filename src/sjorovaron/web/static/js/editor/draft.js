// Reads a draft's terrain, and makes a new draft with other terrain.

import { columnAndRow, HexGrid } from "./hex-grid.js";

export const SIGNS = { land: ".", water: "=", lake: "o", sea: "~", chasm: ":", jungle: "#", rock: "^" };

/** @typedef {keyof typeof SIGNS} Terrain */

const TERRAINS = Object.fromEntries(Object.entries(SIGNS).map(([terrain, sign]) => [sign, terrain]));

/** @param {number} columns @param {number} rows @returns {Draft} */
export function emptySea(columns, rows) {
  const terrain = Array(rows).fill(SIGNS.sea.repeat(columns)).join("\n");
  return { name: {}, terrain, currents: [], jetty: "", launch: "", mortar: "", boats: [], sites: [], crossings: [] };
}

/** @param {Draft} draft */
const columnsOf = ({ terrain }) => (terrain.includes("\n") ? terrain.indexOf("\n") : terrain.length);

/** @param {Draft} draft */
export const gridOf = (draft) => new HexGrid(columnsOf(draft), (draft.terrain.length + 1) / (columnsOf(draft) + 1));

/** @param {Draft} draft @param {Cell} cell */
function indexOf(draft, cell) {
  const [column, row] = columnAndRow(cell);
  return row * (columnsOf(draft) + 1) + column;
}

/** @param {Draft} draft @param {Cell} cell */
export const terrainAt = (draft, cell) => /** @type {Terrain} */ (TERRAINS[draft.terrain[indexOf(draft, cell)]]);

/** @param {Draft} draft @param {Cell} cell */
export const isWater = (draft, cell) => ["water", "lake"].includes(terrainAt(draft, cell));

/** It changes the terrain and nothing else.
 * @param {Draft} draft @param {Iterable<[Cell, Terrain]>} cells @returns {Draft} */
export function withTerrain(draft, cells) {
  const signs = [...draft.terrain];
  for (const [cell, terrain] of cells) signs[indexOf(draft, cell)] = SIGNS[terrain];
  return { ...draft, terrain: signs.join("") };
}
