// Starts any page of a static site. It puts the browser in the server's place, and then runs the page's own script.

import { byId, find, onClick, redraw, showForGood } from "../lib/dom.js";
import { address, data, language, staticSite } from "../lib/page.js";
import { useTransport } from "../lib/page-transport.js";
import { attempt } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { localHost } from "../transport/local/transport.js";
import { keepForOffline, offerInstalling, takeNewVersion } from "./offline.js";

const page = document.body.dataset.page;
const notice = byId("loading-python");
/** Those who read or learn are not waiting for Python, until they press Play. */
const isWaiting = () =>
  !["tutorial", "rules", "score"].includes(page ?? "") || document.querySelector("#play:disabled");

/** @param {number | null} share */
function waiting(share) {
  notice.hidden = share === null || !isWaiting();
  notice.togglePopover?.(!notice.hidden); // which puts it over an open dialog
  const bar = find("#python-progress", HTMLProgressElement);
  if (share === null || share >= 1) bar.removeAttribute("value");
  else bar.value = share;
  const stage = t(share === 1 ? "local.starting" : "local.fetching");
  redraw(byId("python-stage"), stage, () => [stage]);
}

/** @param {Error} refusal */
function failed({ message }) {
  byId("cannot-start-cause").textContent = message;
  onClick("start-again", () => location.reload());
  showForGood(find("#cannot-start", HTMLDialogElement));
}

/** @param {StaticSite} site */
async function start(site) {
  if (page === "front") await takeNewVersion();
  const host = localHost({ site, root: address("").href, language, pirates: data.pirates }, { waiting, failed });
  useTransport(host.transport);
  const playing = page === "game" || page === "replay";
  if (playing) Object.assign(data, await host.pageData(page, new URLSearchParams(location.search).get("id") ?? ""));
  if (page === "front") offerInstalling();
  await import(`../pages/${page}.js`);
  if (playing) {
    await host.started;
    navigator.storage?.persist?.();
    return keepForOffline(0);
  }
  // A failure is told when somebody presses Play.
  if (await attempt(host.prefetch("runtime", "game"), () => {})) keepForOffline();
}

if (staticSite) attempt(start(staticSite), failed);
