// A live connection's channel by WebSocket.

/** @import { Channel, ChannelListener, Move } from "./live-connection.js" */

/** A close code above it is the server's refusal: 4000 plus the status. */
const REFUSED = 4000;
const DELETED = 4404;

/** @implements {Channel} */
export class SocketChannel {
  #socket;
  #listening = new AbortController();

  /** @param {string} url @param {string[]} tokens @param {ChannelListener} listener */
  constructor(url, tokens, listener) {
    this.#socket = new WebSocket(url);
    const { signal } = this.#listening;
    this.#socket.addEventListener("open", () => this.send({ tokens }), { signal });
    this.#socket.addEventListener("message", ({ data }) => listener.receive(JSON.parse(data)), { signal });
    this.#socket.addEventListener(
      "close",
      ({ code }) => (code === DELETED ? listener.gone() : listener.lost(code > REFUSED)),
      { signal },
    );
  }

  /** Returns whether it has gone out.
   * @param {Move | Api.Tokens | Api.Ping} message */
  send(message) {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(message));
    return open;
  }

  ping() {
    this.send({ ping: true });
  }

  close() {
    this.#listening.abort();
    this.#socket.close();
  }
}
