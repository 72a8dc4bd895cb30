// The names that the server knows an island by: see server/island_library.py.

/** One that the server makes when it is first asked for.
 * @param {string} size */
export const newIsland = (size = "medium") => `new-${size}-${Math.floor(Math.random() * 1e9)}`;

/** Undefined unless it is a generated one.
 * @param {string} island */
export const generatedSize = (island) => island.match(/^new-([a-z]+)-\d+$/)?.[1];

/** @param {string} island */
export const pictureOfIsland = (island) => `pictures/${encodeURIComponent(island)}.svg`;

/** @param {string} picture */
export const islandOfPicture = (picture) => picture.replace(/^pictures\/|\.svg$/g, "");
