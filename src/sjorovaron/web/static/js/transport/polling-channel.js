// A live connection's channel by long polling, for networks that block WebSockets.

import { Refusal } from "./refusal.js";

/** @import { Channel, ChannelListener } from "./live-connection.js" */
/** @typedef {(poll: Pick<Api.Poll, "seen" | "wait">, signal: AbortSignal) => Promise<Api.Polled>} SendPoll */

/** @implements {Channel} */
export class PollingChannel {
  #sendPoll;
  #listener;
  #polling = new AbortController();
  /** @type {Api.Seen | undefined} It moves on only with an answer, so a poll that is lost loses no news. */
  #seen;

  /** @param {SendPoll} sendPoll @param {ChannelListener} listener */
  constructor(sendPoll, listener) {
    this.#sendPoll = sendPoll;
    this.#listener = listener;
    this.ping();
  }

  /** A move is a request of its own. */
  send() {
    return false;
  }

  /** Polls anew, and is answered at once. */
  ping() {
    this.close();
    this.#polling = new AbortController();
    this.#poll(false, this.#polling.signal);
  }

  close() {
    this.#polling.abort();
  }

  /** @param {boolean} wait @param {AbortSignal} signal */
  async #poll(wait, signal) {
    const answer = await this.#sendPoll({ seen: this.#seen, wait }, signal).catch((refusal) => {
      if (!(refusal instanceof Refusal)) throw refusal;
      return refusal;
    });
    if (signal.aborted) return;
    if (!(answer instanceof Refusal)) {
      this.#seen = answer.seen;
      this.#poll(true, signal);
      this.#listener.receive(answer.news ?? { pong: true });
    } else if (answer.code === "no_such_game") this.#listener.gone();
    // A proxy may have tired of waiting, or that server has stopped and another is up.
    else if (wait) this.ping();
    else this.#listener.lost(answer.code !== "unreachable");
  }
}
