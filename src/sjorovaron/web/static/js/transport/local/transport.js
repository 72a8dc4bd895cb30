// The transport of a static site. Games are kept by the browser and played by Python in a worker.
// What needs no rules is done here, so that the front page never starts Python.

import { inLanguage, t } from "../../lib/words.js";
import { randomId } from "../random-id.js";
import { Refusal } from "../refusal.js";
import * as database from "./database.js";
import { Python, refusalOf } from "./python.js";
import { SiteFiles } from "./site-files.js";

/** @import { Waiting } from "./python.js" */

const NEEDS_A_SERVER = [
  ...["openLobby", "gameOfCode", "takeSeat", "askForSeat", "withdrawRequest", "company", "invitation"],
  ...["storeIsland", "islandFile", "printIsland", "openDraft", "checkDraft", "paintDraft", "finishDraft"],
  ...["draftFile", "tryDraft", "pushKey", "subscribe", "unsubscribe"],
];

/** @template Result @param {Promise<Result>} request to the storage, or for a file */
const orRefused = (request) => request.catch((error) => Promise.reject(refusalOf(error, "local.storage_blocked")));

/**
 * @param {{ site: StaticSite, root: string, language: string, pirates: string[] }} page
 * @param {{ waiting: Waiting, failed(refusal: Refusal): void }} screen `failed`: the page's game cannot be opened
 */
export function localHost({ pirates, ...page }, { waiting, failed }) {
  const python = new Python(page, waiting);
  const files = new SiteFiles(page.site, page.root);

  /** @type {Promise<unknown>} One download at a time, so that none is made twice. */
  let fetching = Promise.resolve();
  /** Where the browser can keep them for the next page.
   * @param {string[]} names */
  function prefetch(...names) {
    if (!globalThis.caches) return fetching;
    const fetched = fetching.then(() => files.archives(names, (share) => waiting(Math.min(share, 0.999))));
    fetching = fetched.catch(() => {}).then(() => waiting(null));
    return orRefused(fetched);
  }

  /** @param {string} name or its digest, as on a server */
  function islandNamed(name) {
    const { islands } = page.site;
    const island = islands[name] ?? Object.values(islands).find((each) => each?.digest === name);
    if (!island) throw new Refusal(t("cause.no_such_island"), "no_such_island");
    return island;
  }

  /** @param {string} name */
  async function keepIsland(name) {
    const { digest } = islandNamed(name);
    await orRefused(files.keepIsland(digest));
    return digest;
  }

  const refused = () => Promise.reject(new Refusal(t("local.needs_a_server"), "needs_a_server"));
  /** @type {Transport} */
  const transport = {
    .../** @type {Transport} */ (
      /** @type {unknown} */ (Object.fromEntries(NEEDS_A_SERVER.map((name) => [name, refused])))
    ),
    async createGame(wanted) {
      const [id, island] = [randomId(), await keepIsland(wanted.island ?? "kidd")];
      const withCaptain = wanted.seats.some(({ bot }) => bot === "captain");
      await prefetch("runtime", "game");
      if (withCaptain)
        await prefetch("rest", "numpy").catch(() => Promise.reject(new Refusal(t("local.no_captain"), "unreachable")));
      await orRefused(database.writeGame({ format: database.FORMAT, id, changes: -1, island, wanted }, -1));
      return { id, tokens: wanted.seats.map(({ bot, pirate }) => (bot ? null : pirate)) };
    },
    async importRecord(file) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      await fetching;
      return python.ask("open_file", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
    },
    // A seat's token is the name of its first pirate, and this device has them all.
    validTokens: async () => ({ tokens: pirates }),
    summaries: async () => (await orRefused(database.allGames())).flatMap(({ summary }) => summary ?? []),
    command: (id, token, command) => python.ask("command", id, token, command),
    hint: (id, token) => python.ask("hint", id, token),
    rematch: async (id, token, island) => python.ask("rematch", id, token, island ? await keepIsland(island) : null),
    deleteGame: (id) => orRefused(database.deleteGame(id)),
    review: (replay) => python.ask("review", replay),
    recordText: (source) => python.ask("file", source),
    recordUrl: async (source) =>
      URL.createObjectURL(new Blob([await transport.recordText(source)], { type: "application/json" })),
    islandSummary: async (name) => ({ name: inLanguage(islandNamed(name).name) }),
    connect(id, tokens, listener) {
      let afresh = true;
      const tell = (/** @type {Refusal} */ refusal) =>
        refusal.code === "no_such_game" ? listener.gone() : listener.refused?.(refusal);
      python.onTold = (message) => {
        if ("fault" in message) return failed(refusalOf({ name: "", message: message.fault }, "local.python_failed"));
        if ("refusal" in message) return tell(new Refusal(message.refusal.detail, message.refusal.cause));
        if ("seats" in message) listener.receive(message, afresh);
        afresh = false;
      };
      /** @type {Connection} */
      const connection = {
        play: (token, version, action) => python.ask("play", id, token, version, action).catch(tell),
        connect: (shown) => python.ask("follow", id, shown).catch(failed),
        check: () => afresh || python.ask("catch_up", id).catch(tell),
        close() {
          python.onTold = python.onChanged = () => {};
        },
      };
      python.onChanged = (changed) => changed === id && python.ask("catch_up", id).catch(tell);
      connection.connect(tokens);
      return connection;
    },
  };

  /** What a server would have put in a game's page, or in a replay's.
   * @param {"game" | "replay"} kind @param {string} id */
  async function pageData(kind, id) {
    const game = await orRefused((kind === "game" ? database.readGame : database.gameOfReplay)(id));
    if (!game) throw new Refusal(t("local.no_such_game"), "no_such_game");
    python.start();
    const kept = await orRefused(database.readIsland(game.island));
    if (!kept) throw new Refusal(t("cause.damaged_game"), "damaged_game");
    const picture = URL.createObjectURL(new Blob([kept.picture], { type: "image/svg+xml" }));
    /** @type {{ cell: Cell, name: Record<string, string> }[]} */
    const named = kept.island.sites;
    const sites = Object.fromEntries(named.map(({ cell, name }) => [cell, inLanguage(name)]));
    return { id, layout: { ...kept.layout, picture, sites }, ...(kind === "replay" && (await python.ask(kind, id))) };
  }

  return { transport, pageData, prefetch, started: python.started };
}
