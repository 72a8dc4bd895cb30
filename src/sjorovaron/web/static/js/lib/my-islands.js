// The islands that this browser has made or opened. The server lists none, so this is the only way back to them.

import { recall, remember } from "./local-storage.js";

const MOST = 24;

/**
 * @typedef {object} MyIsland
 * @property {string} id a stored island's id, or "new-SIZE-SEED"
 * @property {string} name
 */

/** The latest first.
 * @returns {MyIsland[]} */
export function myIslands() {
  const kept = recall("islands");
  return Array.isArray(kept) ? kept.filter((one) => typeof one?.id === "string" && typeof one.name === "string") : [];
}

/** @param {MyIsland} island */
export const keepIsland = ({ id, name }) => remember("islands", [{ id, name }, ...without(id)].slice(0, MOST));

/** @param {string} id */
export const forgetIsland = (id) => remember("islands", without(id));

const without = (/** @type {string} */ id) => myIslands().filter((island) => island.id !== id);
