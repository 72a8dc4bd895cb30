// The live connection. Whenever it is lost it comes back by itself, and the server then tells the whole story.

import { byId } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { Refusal } from "./http.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;
const HEARTBEAT_MS = 15_000;
const MOVE_MS = 1500;
const PONG_MS = 4000;
const FIRST_NEWS_MS = 10_000;
const LAST_FIRST_NEWS_MS = 60_000;
const DELETED = 4404;

/**
 * @typedef {object} Listener
 * @property {(news: LiveNews, afresh: boolean) => void} receive `afresh` for the first news of a connection
 * @property {(refusal: Refusal) => void} [refused] a move was not taken
 * @property {() => void} gone the game has been deleted
 */

export class Live {
  #url;
  #tokens;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = false;
  #closed = false;
  #retry = FIRST_RETRY_MS;
  #patience = FIRST_NEWS_MS;
  /** There is always one next thing to do if nothing is heard: to ping, to give up, or to try again. */
  #timer = 0;

  /** It connects at once.
   * @param {string} id @param {string[]} tokens @param {Listener} listener */
  constructor(id, tokens, listener) {
    this.#url = address(`api/games/${id}/live`).href.replace(/^http/, "ws");
    this.#tokens = tokens;
    this.#listener = listener;
    this.connect();
    // A connection that has slept, or whose network has changed, may be dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
  }

  /** Starts afresh, with other tokens if they are given.
   * @param {string[]} tokens */
  connect(tokens = this.#tokens) {
    if (this.#closed) return;
    this.#hangUp();
    this.#tokens = tokens;
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.addEventListener("open", () => socket.send(JSON.stringify({ tokens })));
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data)));
    socket.addEventListener("close", ({ code }) => {
      if (socket !== this.#socket) return;
      if (code !== DELETED) return this.#lose();
      this.close();
      this.#listener.gone();
    });
    this.#unlessHeard(this.#patience, () => {
      // The line may only be slow, and the story long.
      this.#patience = Math.min(2 * this.#patience, LAST_FIRST_NEWS_MS);
      this.#lose();
    });
  }

  /** Returns whether it could be sent. The answer is news, a refusal, or a new connection's whole story.
   * @param {number} version @param {string} action */
  move(version, action) {
    if (!this.#open) return false;
    this.#socket?.send(JSON.stringify({ version, action }));
    this.#unlessHeard(MOVE_MS, () => this.#check());
    return true;
  }

  /** For good. */
  close() {
    this.#closed = true;
    this.#hangUp();
    byId("offline").hidden = true;
  }

  get #open() {
    return this.#heard && this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {LiveNews | { pong: true } | { refusal: { cause: string, detail: string } }} message */
  #receive(message) {
    const afresh = !this.#heard;
    [this.#heard, this.#retry, this.#patience] = [true, FIRST_RETRY_MS, FIRST_NEWS_MS];
    byId("offline").hidden = true;
    this.#unlessHeard(HEARTBEAT_MS, () => this.#check());
    if ("refusal" in message) this.#listener.refused?.(new Refusal(message.refusal.detail, message.refusal.cause));
    else if (!("pong" in message)) this.#listener.receive(message, afresh);
  }

  #check() {
    if (!this.#open) return this.connect();
    this.#socket?.send(JSON.stringify({ ping: true }));
    this.#unlessHeard(PONG_MS, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    byId("offline").hidden = false;
    // By chance, so that a server which comes back is not met by everybody at once.
    this.#unlessHeard(this.#retry * (0.5 + Math.random() / 2), () => this.connect());
    this.#retry = Math.min(2 * this.#retry, LAST_RETRY_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    [this.#socket, this.#heard] = [null, false];
  }

  /** @param {number} ms @param {() => void} action */
  #unlessHeard(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
