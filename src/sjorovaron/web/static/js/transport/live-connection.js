// The live connection. It reconnects by itself, and the server then sends every event so far.

import { Refusal } from "./refusal.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;
const HEARTBEAT_MS = 15_000;
const MOVE_MS = 1500;
const PONG_MS = 4000;
const FIRST_NEWS_MS = 10_000;
const LAST_FIRST_NEWS_MS = 60_000;
const DELETED = 4404;

/** @implements {Connection} */
export class LiveConnection {
  #url;
  #tokens;
  #listener;
  #post;
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = false;
  #closed = false;
  #retry = FIRST_RETRY_MS;
  #firstNewsMs = FIRST_NEWS_MS;
  /** The one timeout that is pending: to ping, to give up, or to reconnect. */
  #timer = 0;

  /** It connects at once.
   * @param {string} url @param {string[]} tokens @param {ConnectionListener} listener
   * @param {(token: string, move: object) => Promise<unknown>} post sends a move by HTTP */
  constructor(url, tokens, listener, post) {
    this.#url = url;
    this.#tokens = tokens;
    this.#listener = listener;
    this.#post = post;
    this.connect();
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
    this.#unlessHeard(this.#firstNewsMs, () => {
      // The network may only be slow, and the first message is large.
      this.#firstNewsMs = Math.min(2 * this.#firstNewsMs, LAST_FIRST_NEWS_MS);
      this.#lose();
    });
  }

  /** While the socket is down, a move goes by HTTP, and a new connection then tells the whole story.
   * @param {string} token @param {number} version @param {string} action */
  async play(token, version, action) {
    if (this.#open) {
      this.#socket?.send(JSON.stringify({ version, action }));
      return this.#unlessHeard(MOVE_MS, () => this.check());
    }
    await this.#post(token, { version, action }).catch((refusal) => this.#listener.refused?.(refusal));
    this.connect();
  }

  /** It does not reconnect after this. */
  close() {
    this.#closed = true;
    this.#hangUp();
    this.#listener.online(true);
  }

  get #open() {
    return this.#heard && this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {Api.LiveMessage} message */
  #receive(message) {
    const afresh = !this.#heard;
    [this.#heard, this.#retry, this.#firstNewsMs] = [true, FIRST_RETRY_MS, FIRST_NEWS_MS];
    this.#listener.online(true);
    this.#unlessHeard(HEARTBEAT_MS, () => this.check());
    if ("refusal" in message) this.#listener.refused?.(new Refusal(message.refusal.detail, message.refusal.cause));
    else if (!("pong" in message)) this.#listener.receive(message, afresh);
  }

  check() {
    if (!this.#open) return this.connect();
    this.#socket?.send(JSON.stringify({ ping: true }));
    this.#unlessHeard(PONG_MS, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    this.#listener.online(false);
    // With jitter, so that not all clients reconnect at once.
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
