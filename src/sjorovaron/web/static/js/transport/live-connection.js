// The live connection: a WebSocket or, where that does not get through, long polling.
// It reconnects by itself, and the server then sends every event so far.

import { Refusal } from "./refusal.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;
const HEARTBEAT_MS = 15_000;
const MOVE_MS = 1500;
const PONG_MS = 4000;
const SOCKET_ALONE_MS = 2000;
const FIRST_NEWS_MS = 10_000;
const LAST_FIRST_NEWS_MS = 60_000;

/** @typedef {Api.ActionWanted} Move */
/**
 * @typedef {object} Channel One try at a connection. After `close`, its listener hears nothing.
 * @property {(move: Move) => boolean} send false if the move must go by a request instead
 * @property {() => void} ping
 * @property {() => void} close
 */
/**
 * @typedef {object} ChannelListener
 * @property {(message: Api.LiveMessage) => void} receive
 * @property {(refused: boolean) => void} lost `refused` if the server itself has said no
 * @property {() => void} gone
 */
/** @typedef {(tokens: string[], listener: ChannelListener) => Channel} OpenChannel */
/** @typedef {{ socket: OpenChannel, polling: OpenChannel, post: (token: string, move: Move) => Promise<unknown> }} Ways */

/** @implements {Connection} */
export class LiveConnection {
  #ways;
  #tokens;
  #listener;
  /** @type {Map<OpenChannel, Channel>} Those that are being tried. The first to be heard is kept. */
  #channels = new Map();
  /** @type {Channel | undefined} */
  #heard;
  /** Since the connection was last lost, polling has worked where a socket did not. */
  #socketsBlocked = false;
  /** @type {{ token: string, move: Move } | undefined} Sent on a socket, and not yet answered. */
  #unanswered;
  #closed = false;
  #retry = FIRST_RETRY_MS;
  #firstNewsMs = FIRST_NEWS_MS;
  /** The one timeout that is pending: to ping, to give up, or to reconnect. */
  #timer = 0;
  #pollingTimer = 0;

  /** It connects at once.
   * @param {Ways} ways @param {string[]} tokens @param {ConnectionListener} listener */
  constructor(ways, tokens, listener) {
    this.#ways = ways;
    this.#tokens = tokens;
    this.#listener = listener;
    this.connect();
  }

  /** Starts afresh, with other tokens if they are given.
   * @param {string[]} tokens */
  connect(tokens = this.#tokens) {
    if (this.#closed) return;
    this.#hangUp();
    this.#tokens = tokens;
    this.#try(this.#socketsBlocked ? this.#ways.polling : this.#ways.socket);
    // A proxy may leave a socket hanging, without a word.
    this.#pollingTimer = setTimeout(() => this.#try(this.#ways.polling), SOCKET_ALONE_MS);
    this.#unlessHeard(this.#firstNewsMs, () => {
      // The network may only be slow, and the first message is large.
      this.#firstNewsMs = Math.min(2 * this.#firstNewsMs, LAST_FIRST_NEWS_MS);
      this.#lose();
    });
  }

  /** @param {string} token @param {number} version @param {string} action */
  async play(token, version, action) {
    const move = { version, action };
    if (this.#heard) this.#unlessHeard(MOVE_MS, () => this.check());
    if (this.#heard?.send(move)) this.#unanswered = { token, move };
    else await this.#post(token, move);
  }

  check() {
    if (!this.#heard) return this.connect();
    this.#heard.ping();
    this.#unlessHeard(PONG_MS, () => this.#lose());
  }

  /** It does not reconnect after this. */
  close() {
    this.#closed = true;
    this.#hangUp();
    this.#listener.online(true);
  }

  /** @param {OpenChannel} open */
  #try(open) {
    if (this.#channels.has(open)) return;
    const channel = open(this.#tokens, {
      receive: (message) => {
        const afresh = !this.#heard;
        if (afresh) this.#keepOnly(open);
        this.#receive(message, afresh);
      },
      lost: (refused) => {
        if (open === this.#ways.socket && !this.#heard && !refused) this.#try(this.#ways.polling);
        else this.#lose();
      },
      gone: () => {
        this.close();
        this.#listener.gone();
      },
    });
    this.#channels.set(open, channel);
  }

  /** @param {OpenChannel} open */
  #keepOnly(open) {
    clearTimeout(this.#pollingTimer);
    for (const [other, channel] of this.#channels) if (other !== open) channel.close();
    this.#heard = this.#channels.get(open);
    this.#socketsBlocked = open === this.#ways.polling;
  }

  /** @param {Api.LiveMessage} message @param {boolean} afresh */
  #receive(message, afresh) {
    [this.#retry, this.#firstNewsMs] = [FIRST_RETRY_MS, FIRST_NEWS_MS];
    this.#listener.online(true);
    this.#unlessHeard(HEARTBEAT_MS, () => this.check());
    if ("refusal" in message || "report" in message) this.#unanswered = undefined;
    if ("refusal" in message) this.#listener.refused?.(new Refusal(message.refusal.detail, message.refusal.cause));
    else if (!("pong" in message)) this.#listener.receive(message, afresh);
  }

  /** A move that is sent `again` may have arrived the first time, and is then stale.
   * @param {string} token @param {Move} move */
  async #post(token, move, again = false) {
    try {
      await this.#ways.post(token, move);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (!(again && refusal.code === "stale_version")) this.#listener.refused?.(refusal);
      if (refusal.code === "unreachable") return this.#lose();
    }
    if (!this.#heard) this.connect();
  }

  #lose() {
    if (this.#closed) return;
    this.#hangUp();
    this.#socketsBlocked = false; // he may be on another network by now
    this.#listener.online(false);
    // With jitter, so that not all clients reconnect at once.
    this.#unlessHeard(this.#retry * (0.5 + Math.random() / 2), () => this.connect());
    this.#retry = Math.min(2 * this.#retry, LAST_RETRY_MS);
    const unanswered = this.#unanswered;
    this.#unanswered = undefined;
    if (unanswered) this.#post(unanswered.token, unanswered.move, true);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    clearTimeout(this.#pollingTimer);
    for (const channel of this.#channels.values()) channel.close();
    this.#channels.clear();
    this.#heard = undefined;
  }

  /** @param {number} ms @param {() => void} action */
  #unlessHeard(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
