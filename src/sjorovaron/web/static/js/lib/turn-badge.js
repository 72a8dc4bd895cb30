// The number on the installed game's icon: how many games wait for this device.
// The pages and the service worker both change it, so the games are listed, by commitment, in a cache that they share.

const turns = async () => globalThis.caches?.open("sjorovaron turns");
const keyOf = (/** @type {string} */ game) => `/turn/${game}`;

/** @param {(cache: Cache) => Promise<unknown>} change */
async function update(change) {
  try {
    const cache = await turns();
    await change(cache);
    await navigator.setAppBadge((await cache.keys()).length);
  } catch {} // many browsers have no badge, and none has over plain HTTP
}

/** @param {string} game @param {boolean} waits */
export const setTurn = (game, waits) =>
  update((cache) => (waits ? cache.put(keyOf(game), new Response()) : cache.delete(keyOf(game))));

/** @param {string[]} games all those that wait */
export const setTurns = (games) =>
  update(async (cache) => {
    for (const key of await cache.keys()) await cache.delete(key);
    for (const game of games) await cache.put(keyOf(game), new Response());
  });
