// The transport that this page uses. Another host for the games is plugged in here.

import { httpTransport } from "../transport/http.js";
import { byId } from "./dom.js";
import { address } from "./page.js";

export const transport = httpTransport(address(""));

/** Follows a game, and shows a notice while the connection is down.
 * @param {string} id @param {string[]} tokens @param {Omit<ConnectionListener, "online">} listener */
export function connect(id, tokens, listener) {
  const online = (/** @type {boolean} */ isOnline) => byId("offline").toggleAttribute("hidden", isOnline);
  const connection = transport.connect(id, tokens, { ...listener, online });
  // A connection that has slept, or whose network has changed, may be dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || connection.check());
  addEventListener("online", () => connection.check());
  addEventListener("offline", () => {
    online(false); // until the next answer: a server on this very machine needs no network
    connection.check();
  });
  return connection;
}
