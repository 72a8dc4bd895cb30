// The browser's own games, in IndexedDB. The page and its worker both use it. The format is in docs/formats.md.

export const FORMAT = 1;

/**
 * @typedef {object} StoredGame Its other keys are Python's: see local/stored_games.py.
 * @property {number} format
 * @property {string} id
 * @property {number} changes
 * @property {string} island its digest
 * @property {object} [wanted] in place of the game, until Python has set it up
 * @property {Api.Summary | null} [summary]
 */
/** @typedef {{ digest: string, island: any, layout: Api.Layout, picture: string, from: string }} StoredIsland */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** A browser may close the connection, so it is made anew when it is lost. */
function open() {
  const forget = () => {
    opened = undefined;
  };
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("sjorovaron", FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("games", { keyPath: "id" }).createIndex("replay", "settings.replay");
      request.result.createObjectStore("islands", { keyPath: "digest" });
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = forget;
      database.onversionchange = () => {
        database.close();
        forget();
      };
      resolve(database);
    };
    request.onerror = () => reject(request.error);
  });
  opened.catch(forget);
  return opened;
}

/** Resolves to the request's result once the transaction is on disk.
 * @template Result
 * @param {string} store @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<Result>} ask
 * @returns {Promise<Result>} */
async function transact(store, mode, ask) {
  const transaction = (await open()).transaction(store, mode, { durability: "strict" });
  const request = ask(transaction.objectStore(store));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("The transaction was given up"));
  });
}

/** @param {string} id @returns {Promise<StoredGame | undefined>} */
export const readGame = (id) => transact("games", "readonly", (games) => games.get(id));

/** @param {string} replay @returns {Promise<StoredGame | undefined>} */
export const gameOfReplay = (replay) => transact("games", "readonly", (games) => games.index("replay").get(replay));

/** @returns {Promise<StoredGame[]>} */
export const allGames = () => transact("games", "readonly", (games) => games.getAll());

/** Returns false, and writes nothing, if another tab has written since that count of changes.
 * @param {StoredGame} game @param {number} follows */
export async function writeGame(game, follows) {
  const isNext = (/** @type {StoredGame | undefined} */ kept) => (kept?.changes ?? -1) === follows;
  const before = await transact("games", "readwrite", (games) => {
    const request = games.get(game.id);
    request.onsuccess = () => isNext(request.result) && games.put(game);
    return request;
  });
  if (isNext(before)) tellOtherTabs(game.id);
  return isNext(before);
}

/** @param {string} id */
export async function deleteGame(id) {
  await transact("games", "readwrite", (games) => games.delete(id));
  tellOtherTabs(id);
}

/** @param {string} digest @returns {Promise<StoredIsland | undefined>} */
export const readIsland = (digest) => transact("islands", "readonly", (islands) => islands.get(digest));

/** @param {StoredIsland} island */
export const writeIsland = (island) => transact("islands", "readwrite", (islands) => islands.put(island));

const otherTabs = new BroadcastChannel("sjorovaron.games");

/** @param {string} id */
const tellOtherTabs = (id) => otherTabs.postMessage(id);

/** @param {(id: string) => void} listener is told of each game that is changed elsewhere */
export const onChange = (listener) => otherTabs.addEventListener("message", ({ data }) => listener(data));
