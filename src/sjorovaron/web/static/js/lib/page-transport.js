// The transport that this page uses. It is the server's, unless a static site has put its own here.

import { httpTransport } from "../transport/http.js";
import { byId } from "./dom.js";
import { address, staticSite } from "./page.js";

export let transport = httpTransport(address(""));

/** Before the page's script is loaded.
 * @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** Follows a game, and shows a notice while the connection is down.
 * @param {string} id @param {string[]} tokens @param {Omit<ConnectionListener, "online">} listener */
export function connect(id, tokens, listener) {
  const online = (/** @type {boolean} */ isOnline) => byId("offline").toggleAttribute("hidden", isOnline);
  const connection = transport.connect(id, tokens, { ...listener, online });
  // A connection that has slept, or whose network has changed, may be dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || connection.check());
  addEventListener("online", () => connection.check());
  addEventListener("offline", () => {
    if (staticSite) return;
    online(false); // until the next answer: a server on this very machine needs no network
    connection.check();
  });
  return connection;
}
