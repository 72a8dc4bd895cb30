// A server's service worker. It shows "Your turn", and opens the game at a tap. It keeps no pages.

import { setTurn } from "../lib/turn-badge.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, game } = event.data?.json() ?? {};
  // With its tag, it takes the place of the game's last one.
  const options = { body, tag: game, renotify: true, icon: "static/icon-192.png" };
  event.waitUntil(Promise.all([worker.registration.showNotification(title, options), setTurn(game, true)]));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(`./?turn=${event.notification.tag}`));
});
