// Gives a new site a landmark that suits where it lies, and a name to go with it.

import { gridOf, terrainAt } from "./draft.js";

/** By its name in the file: the terrain that it likes beside it, and its names in every language.
 * @typedef {Record<string, { habitat: string, names: Names[] }>} Landmarks */

/** @param {Names} a @param {Names} b */
const isSame = (a, b) => Object.entries(a).every(([language, name]) => b[language] === name);

/** One that no other site has, if there is one.
 * @param {Landmarks} landmarks @param {string} landmark @param {DraftSite[]} others */
export function nameFor(landmarks, landmark, others) {
  const { names } = landmarks[landmark];
  return names.find((name) => !others.some((site) => isSame(name, site.name))) ?? names[0];
}

/** Whether the name is one of ours, and so may change with the landmark.
 * @param {Landmarks} landmarks @param {Names} name */
export const isStockName = (landmarks, name) =>
  Object.values(landmarks).some(({ names }) => names.some((stock) => isSame(name, stock)));

/** @param {Landmarks} landmarks @param {Draft} draft @param {Cell} cell @returns {DraftSite} */
export function newSite(landmarks, draft, cell) {
  /** @type {string[]} */
  const beside = gridOf(draft)
    .neighbours(cell)
    .map((near) => terrainAt(draft, near));
  const fit = (/** @type {string} */ landmark) => {
    const { habitat } = landmarks[landmark];
    return habitat === "land" ? 1 : beside.includes(habitat) ? 2 : 0;
  };
  const free = Object.keys(landmarks).filter((landmark) => !draft.sites.some((site) => site.landmark === landmark));
  const [landmark] = free.sort((a, b) => fit(b) - fit(a));
  return { cell, name: nameFor(landmarks, landmark, draft.sites), landmark };
}
