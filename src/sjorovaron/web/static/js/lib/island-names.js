// The names that the server knows an island by: see server/island_library.py.

import { recall, remember } from "./local-storage.js";
import { staticSite } from "./page.js";

/** A server makes it when it is first asked for. A static site has only so many, and they are taken in turn.
 * @param {string} size */
export function newIsland(size = "medium") {
  const random = Math.floor(Math.random() * 1e9);
  if (!staticSite) return `new-${size}-${random}`;
  const seed = ((recall(`new-island.${size}`) ?? random) + 1) % staticSite.generated;
  remember(`new-island.${size}`, seed);
  return `new-${size}-${seed}`;
}

/** Undefined unless it is a generated one.
 * @param {string} island */
export const generatedSize = (island) => island.match(/^new-([a-z]+)-\d+$/)?.[1];

/** @param {string} island */
export const pictureOfIsland = (island) => `pictures/${encodeURIComponent(island)}.svg`;

/** @param {string} picture */
export const islandOfPicture = (picture) => picture.replace(/^pictures\/|\.svg$/g, "");
