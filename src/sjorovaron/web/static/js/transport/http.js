// The transport to a server: its HTTP routes, and the way to its live connection.

import { t } from "../lib/words.js";
import { LiveConnection } from "./live-connection.js";
import { PollingChannel } from "./polling-channel.js";
import { randomId } from "./random-id.js";
import { Refusal } from "./refusal.js";
import { SocketChannel } from "./socket-channel.js";

/** @import { Ways } from "./live-connection.js" */
/**
 * @typedef {object} RequestOptions
 * @property {string} [token]
 * @property {string | null} [password]
 * @property {object} [body] a file goes as it is
 * @property {string} [method]
 * @property {"json" | "text" | "blob"} [as] how the answer is wanted
 * @property {boolean} [keepalive] it arrives even if the page is left meanwhile
 * @property {AbortSignal} [signal]
 */

const SUMMARIES_AT_A_TIME = 20;
const TIMEOUT_MS = 60_000;
const PRINT_TIMEOUT_MS = 180_000; // it may have to wait its turn

/** @param {URL} root the front page's address @returns {Transport} */
export function httpTransport(root) {
  const urlOf = (/** @type {string} */ path) => new URL(path, new URL("api/", root)).href;
  const recordPath = (/** @type {RecordSource} */ of) =>
    "game" in of ? `games/${of.game}/record` : `replays/${of.replay}/record`;

  /** @param {string} path @param {RequestOptions} options */
  async function request(path, options = {}) {
    const { token, password, body, method = body ? "POST" : "GET", as = "json", keepalive, signal } = options;
    /** @type {Record<string, string>} */
    const headers = { "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
    if (password) headers["Sjorovaron-Password"] = encodeURIComponent(password);
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    let refusal;
    try {
      const response = await fetch(urlOf(path), {
        method,
        headers,
        body: sent,
        keepalive,
        signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.ok) return response.status === 204 ? null : await response[as]();
      refusal = await response.json();
    } catch {
      throw new Refusal(t("table.unreachable"), signal?.reason?.name === "AbortError" ? "aborted" : "unreachable");
    }
    throw new Refusal(refusal.detail, refusal.cause, refusal.faults);
  }

  return {
    createGame: (body, password) => request("games", { body, password }),
    openLobby: (password, island) => request("lobbies", { body: { draw_lots: true, island }, password }),
    importRecord: (body, password) => request("replays", { body, password }),
    gameOfCode: (code) => request(`codes/${code}`),
    takeSeat: (id, body) => request(`games/${id}/seats`, { body }),
    askForSeat: (id, pirate) => request(`games/${id}/seat-requests`, { body: { pirate } }),
    withdrawRequest: (id, token) => request(`games/${id}/seat-requests`, { token, method: "DELETE" }),
    validTokens: (id, tokens) => request(`games/${id}/tokens`, { body: { tokens } }),
    async summaries(games) {
      const found = [];
      for (let at = 0; at < games.length; at += SUMMARIES_AT_A_TIME)
        found.push(...(await request("summaries", { body: { games: games.slice(at, at + SUMMARIES_AT_A_TIME) } })));
      return found;
    },
    pushKey: () => request("push/key"),
    subscribe: (id, body) => request(`games/${id}/subscription`, { body }),
    unsubscribe: (endpoint) => request("push/unsubscribe", { body: { endpoint } }),
    company: (id) => request(`games/${id}/company`),
    invitation: (id) => request(`games/${id}/invitation`),
    command: (id, token, body) => request(`games/${id}/orders`, { token, body, keepalive: true }),
    hint: (id, token) => request(`games/${id}/hint`, { token }),
    rematch: (id, token, island) => request(`games/${id}/rematch`, { token, body: { island } }),
    deleteGame: (id, token) => request(`games/${id}`, { token, method: "DELETE" }),
    review: (replay) => request(`replays/${replay}/review`),
    recordText: (source) => request(recordPath(source), { as: "text" }),
    recordUrl: async (source) => urlOf(recordPath(source)),
    storeIsland: (file, password) => request("islands", { body: new Blob([file]), password }),
    islandSummary: (name) => request(`${islandPath(name)}/summary`),
    islandFile: (name) => request(islandPath(name), { as: "text" }),
    printIsland: (name, paper, language) =>
      request(`../${islandPath(name)}/print.pdf?${new URLSearchParams({ paper, language })}`, {
        as: "blob",
        signal: AbortSignal.timeout(PRINT_TIMEOUT_MS),
      }),
    openDraft: (file) => request("drafts/open", { body: new Blob([file]) }),
    checkDraft: (draft) => request("drafts/check", { body: { draft } }),
    paintDraft: (draft) => request("drafts/picture", { body: { draft }, as: "blob" }),
    finishDraft: (draft, seed) => request("drafts/finish", { body: { draft, seed } }),
    draftFile: (draft, source) => request("drafts/file", { body: { draft, source }, as: "text" }),
    tryDraft: (draft, played, password, signal) =>
      request("drafts/trial", { body: { draft, played }, password, signal }),
    connect(id, tokens, listener) {
      const url = urlOf(`games/${id}/live`).replace(/^http/, "ws");
      const viewer = randomId();
      /** @type {Ways} */
      const ways = {
        socket: (shown, hears) => new SocketChannel(url, shown, hears),
        polling: (shown, hears) =>
          new PollingChannel(
            (poll, signal) => request(`games/${id}/news`, { body: { ...poll, tokens: shown, viewer }, signal }),
            hears,
          ),
        post: (token, body) => request(`games/${id}/actions`, { token, body }),
      };
      return new LiveConnection(ways, tokens, listener);
    },
  };
}

const islandPath = (/** @type {string} */ name) => `islands/${encodeURIComponent(name)}`;
