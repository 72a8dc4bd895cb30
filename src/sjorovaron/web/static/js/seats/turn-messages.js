// The switch "Tell me when it is my turn". It holds for all of this device's games on this server.

import { byId, find } from "../lib/dom.js";
import { keptGames, recall, remember } from "../lib/local-storage.js";
import { address } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { attempt, attemptInto } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { Refusal } from "../transport/refusal.js";

const box = find("#turn-messages input", HTMLInputElement);
const note = byId("turn-messages-note");

/** @type {Promise<string | null> | undefined} The server's key, once the switch has been offered. */
let offered;

/** The key of the words that say why not, if this browser cannot be told. */
function obstacle() {
  if (!isSecureContext) return "push.needs_https";
  // Safari on an iPhone or an iPad has `standalone`, and Web Push only where that is true.
  const inSafarisTab = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
  if (!("PushManager" in globalThis && navigator.serviceWorker))
    return inSafarisTab ? "push.needs_home_screen" : "push.not_in_this_browser";
  return Notification.permission === "denied" ? "push.denied" : null;
}

/** Shows the switch, or why there is none. If it is on, these seats are subscribed too.
 * @param {{ id: string, tokens: string[] }[]} games */
export async function offerTurnMessages(games = []) {
  offered ??= setUp();
  const key = await offered;
  if (key && box.checked && games.length) await attempt(subscribe(key, games), ({ message }) => switchOff(message));
}

async function setUp() {
  const why = obstacle();
  const key = why
    ? null
    : await transport.pushKey().then(
        ({ key }) => key,
        () => undefined,
      );
  if (key === undefined) return null; // the server is away
  byId("turn-messages").hidden = false;
  find("#turn-messages label", HTMLElement).hidden = !key;
  if (!key) {
    note.textContent = t(why ?? "cause.push_not_installed");
    return null;
  }
  box.checked = recall("turn-messages") === true && Notification.permission === "granted";
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    if (!(await attemptInto(note, () => (wanted ? switchOn(key) : unsubscribe())))) box.checked = !wanted;
    remember("turn-messages", box.checked);
  });
  return key;
}

/** @param {string} words */
function switchOff(words) {
  box.checked = false;
  note.textContent = words;
}

/** @param {string} key */
async function switchOn(key) {
  const answer = await Notification.requestPermission();
  if (answer !== "granted") throw new Refusal(t(answer === "denied" ? "push.denied" : "push.not_allowed"), "denied");
  await subscribe(
    key,
    keptGames().filter(({ over }) => !over),
  );
  note.textContent = t("push.on");
}

/** @param {string} key @param {{ id: string, tokens: string[] }[]} games */
async function subscribe(key, games) {
  const subscription = await subscriptionFor(key).catch(() => Promise.reject(new Refusal(t("push.failed"), "failed")));
  const { endpoint = "", keys = {} } = subscription.toJSON();
  for (const { id, tokens } of games) {
    await transport.subscribe(id, { tokens, endpoint, p256dh: keys.p256dh, auth: keys.auth }).catch((refusal) => {
      if (!["no_such_game", "damaged_game", "unknown_token"].includes(refusal.code)) throw refusal;
    });
  }
}

/** @param {string} key */
async function subscriptionFor(key) {
  await navigator.serviceWorker.register(address("service-worker.js"), { type: "module" });
  const { pushManager } = await navigator.serviceWorker.ready;
  // A server on a new database has a new key, and a browser holds one subscription at a time.
  if (recall("push-key") !== key) await (await pushManager.getSubscription())?.unsubscribe();
  remember("push-key", key);
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function unsubscribe() {
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!subscription) return;
  await transport.unsubscribe(subscription.endpoint);
  await subscription.unsubscribe();
}
