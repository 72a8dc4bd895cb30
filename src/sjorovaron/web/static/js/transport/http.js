// The transport to a server: its HTTP routes, and the way to its live connection.

import { t } from "../lib/words.js";
import { LiveConnection } from "./live-connection.js";
import { Refusal } from "./refusal.js";

const TIMEOUT_MS = 60_000;

/** @param {URL} root the front page's address @returns {Transport} */
export function httpTransport(root) {
  const urlOf = (/** @type {string} */ path) => new URL(`api/${path}`, root).href;
  const recordPath = (/** @type {RecordSource} */ of) =>
    "game" in of ? `games/${of.game}/record` : `replays/${of.replay}/record`;

  /** A body that is a file goes as it is.
   * @param {string} path
   * @param {{ token?: string, password?: string | null, body?: object, method?: string, raw?: boolean }} options */
  async function request(path, { token, password, body, method = body ? "POST" : "GET", raw } = {}) {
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
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.ok) return response.status === 204 ? null : await (raw ? response.text() : response.json());
      refusal = await response.json();
    } catch {
      throw new Refusal(t("table.unreachable"), "unreachable");
    }
    throw new Refusal(refusal.detail, refusal.cause);
  }

  return {
    createGame: (body, password) => request("games", { body, password }),
    openLobby: (password) => request("lobbies", { body: { draw_lots: true }, password }),
    importRecord: (body, password) => request("replays", { body, password }),
    gameOfCode: (code) => request(`codes/${code}`),
    takeSeat: (id, body) => request(`games/${id}/seats`, { body }),
    validTokens: (id, tokens) => request(`games/${id}/tokens`, { body: { tokens } }),
    company: (id) => request(`games/${id}/company`),
    report: (id, token) => request(`games/${id}`, { token }),
    invitation: (id) => request(`games/${id}/invitation`),
    command: (id, token, body) => request(`games/${id}/orders`, { token, body }),
    hint: (id, token) => request(`games/${id}/hint`, { token }),
    rematch: (id, token) => request(`games/${id}/rematch`, { token, body: {} }),
    deleteGame: (id, token) => request(`games/${id}`, { token, method: "DELETE" }),
    review: (replay) => request(`replays/${replay}/review`),
    recordText: (source) => request(recordPath(source), { raw: true }),
    recordUrl: (source) => urlOf(recordPath(source)),
    connect(id, tokens, listener) {
      const url = urlOf(`games/${id}/live`).replace(/^http/, "ws");
      return new LiveConnection(url, tokens, listener, (token, body) =>
        request(`games/${id}/actions`, { token, body }),
      );
    },
  };
}
