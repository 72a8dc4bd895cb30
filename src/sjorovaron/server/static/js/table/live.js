// The live connection. Whenever it is lost it comes back by itself, and the server then tells the whole story.

import { byId } from "../dom.js";
import { address } from "../page.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;
const ECHO_MS = 3000;

export class Live {
  #url;
  #tokens;
  #hear;
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = FIRST_RETRY_MS;
  #timer = 0;
  #version = 0;

  /** @param {string} id @param {string[]} tokens @param {(news: News) => void} hear */
  constructor(id, tokens, hear) {
    this.#url = address(`api/games/${id}/live`).href.replace(/^http/, "ws");
    this.#tokens = tokens;
    this.#hear = hear;
    this.connect();
    // A connection that has slept may be dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
  }

  connect() {
    clearTimeout(this.#timer);
    const [old, socket] = [this.#socket, new WebSocket(this.#url)];
    this.#socket = socket;
    if (old?.readyState === WebSocket.OPEN) old.close();
    socket.addEventListener("open", () => {
      if (socket === this.#socket) socket.send(JSON.stringify({ tokens: this.#tokens }));
      else socket.close();
    });
    socket.addEventListener("message", (message) => {
      if (socket !== this.#socket) return;
      /** @type {News} */
      const news = JSON.parse(message.data);
      [this.#retry, this.#version] = [FIRST_RETRY_MS, news.report.version];
      byId("offline").hidden = true;
      this.#hear(news);
    });
    socket.addEventListener("close", () => {
      if (socket !== this.#socket) return;
      byId("offline").hidden = false;
      this.#timer = setTimeout(() => this.connect(), this.#retry);
      this.#retry = Math.min(2 * this.#retry, LAST_RETRY_MS);
    });
  }

  /** The server has said that this version exists. If it is not heard of soon, the connection is dead.
   * @param {number} version */
  expect(version) {
    setTimeout(() => this.#version < version && this.connect(), ECHO_MS);
  }
}
