// The page's side of the service worker in workers/offline.js: installing, keeping the site, and taking a new version.

import { byId, onClick } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { t } from "../lib/words.js";

/** The new islands wait so long, unless a game has begun: they must not hold up its first move. */
const REST_MS = 20_000;
const TAKEOVER_MS = 3000;

const front = address("../");

/** Undefined where the browser has no service workers, as over plain HTTP, or forbids them. */
const registration = async () => navigator.serviceWorker?.getRegistration(front).catch(() => undefined);

/** @param {ServiceWorker} worker @param {string} request @returns {Promise<boolean>} */
const ask = (worker, request) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [port2]);
  });

/** Lets a version that has been fetched replace this one, and reloads; but not while another page is open. */
export async function takeNewVersion() {
  const waiting = (await registration())?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  await new Promise((resolve) => {
    // Should it come after the time is up, this page is of the old version, and must still go.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    ask(waiting, "take over").then((willing) => willing || resolve(null));
    setTimeout(resolve, TAKEOVER_MS);
  });
}

export async function keepForOffline(restMs = REST_MS) {
  const say = (/** @type {string} */ key) => document.getElementById("offline-state")?.replaceChildren(t(key));
  if (!navigator.serviceWorker) return say(isSecureContext ? "local.offline_forbidden" : "local.offline_needs_https");
  const known = await registration();
  if (known?.scope === front.href)
    known.update().catch(() => {}); // there may be no network
  else {
    const registered = navigator.serviceWorker.register(new URL("service-worker.js", front));
    if (!(await registered.catch(() => null))) return say("local.offline_forbidden");
  }
  const { active } = await navigator.serviceWorker.ready;
  if (!active) return;
  if (!(await ask(active, "has the rest"))) {
    say("local.partly_offline");
    await new Promise((later) => setTimeout(later, restMs));
    if (!(await ask(active, "keep the rest"))) return;
  }
  say("local.works_offline");
}

/** Where the browser lets a page offer it. Elsewhere it is in the browser's own menu. */
export function offerInstalling() {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    byId("install").hidden = false;
    onClick("install", () => {
      byId("install").hidden = true;
      Reflect.get(offer, "prompt").call(offer);
    });
  });
}
