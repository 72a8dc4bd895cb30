// The parrot reads the screen aloud, for those who cannot read yet. It says only what is shown, and only while it is.

import { byId } from "../lib/dom.js";
import { language } from "../lib/page.js";
import { isOn, toggle, watchPreferences } from "../lib/preferences.js";
import { bestVoice, Speaker } from "../lib/speech.js";
import { t } from "../lib/words.js";

/** Dialogs that are read in place of the screen behind them. The map is never one. */
const READ_DIALOGS = ":is(#tutorial-goal, #help, #opening, #ending)[open]";
const PARAGRAPHS = "h2, h3, p:not(.row), ol > li, .rules-in-force > li, dt, dd";
const SWITCHES = "#read-aloud, .read-aloud";

/** @type {Api.Report | undefined} */
let report;
/** @type {Speaker | undefined} */
let speaker;

/** Reading is offered from the first report on, where the browser has a voice of the page's language.
 * @param {Api.Report} shown the report that the screen has caught up with */
export function readAloud(shown) {
  report = shown;
  if (!speaker && window.speechSynthesis) start();
  update();
}

const reading = () => Boolean(speaker?.voice) && isOn("read_aloud") && isOn("sound");
const update = () => speaker?.read(report && reading() ? textsToRead(report) : []);

function start() {
  const started = new Speaker(speechSynthesis);
  speaker = started;
  const switches = document.querySelectorAll(SWITCHES);
  const pickVoice = () => {
    started.voice = bestVoice(speechSynthesis.getVoices(), language, navigator.languages);
    for (const offer of [byId("read-aloud-preference"), ...switches]) offer.toggleAttribute("hidden", !started.voice);
    update();
  };
  // Chrome has no voices yet when the page loads.
  speechSynthesis.onvoiceschanged = pickVoice;
  pickVoice();

  const allow = () => reading() && started.allow();
  for (const type of ["click", "keydown"]) addEventListener(type, allow, { capture: true });
  document.addEventListener("change", allow);
  // Chrome would go on talking over the next page.
  addEventListener("pagehide", () => started.read([]));

  for (const button of switches)
    button.addEventListener("click", () => {
      // Whoever asks for a voice wants the sound on.
      if (!isOn("sound")) {
        toggle("sound");
        if (isOn("read_aloud")) return;
      }
      toggle("read_aloud");
    });
  watchPreferences(() => {
    for (const button of switches) button.setAttribute("aria-pressed", String(isOn("read_aloud") && isOn("sound")));
    update();
  });

  const observer = new MutationObserver(update);
  for (const id of ["parrot-says", "prompt", "prompt-note", "calls", "notice"])
    observer.observe(byId(id), { childList: true });
  observer.observe(document.body, { subtree: true, attributeFilter: ["open", "data-version"] });
}

/** @param {Element} element */
const textOf = (element) => element.textContent ?? "";

/** @param {Api.Report} report */
function textsToRead({ seats, yours, state, site, site_is_public: siteIsPublic }) {
  const dialog = document.querySelector(READ_DIALOGS);
  if (dialog) return [...dialog.querySelectorAll(PARAGRAPHS)].map(textOf);

  const [parrot, title, note, notice] = ["parrot-says", "prompt", "prompt-note", "notice"].map(byId).map(textOf);
  if (byId("screen").classList.contains("tutorial")) return parrot ? [parrot, callsText(), notice] : [];

  // A shared screen shows no secret but a hint. One's own does, and a rival may be sitting within earshot.
  const shared = yours.length > 1;
  const rivals = seats.some(({ bot }, seat) => !bot && !yours.includes(seat));
  const showsSecret = !shared && rivals && Boolean(site) && !siteIsPublic;
  const said = "secret" in byId("parrot-says").dataset && (shared || showsSecret) ? "" : parrot;

  // The computer's turns are too quick to be named.
  if (!byId("screen").dataset.version || seats[state.turn].bot) return [said];
  if (showsSecret || !byId("action-bar").classList.contains("yours")) return [title, said];
  return [title, said, callsText(), note, notice];
}

/** Such as "You can press Walk or Shoot Hook." */
function callsText() {
  const labels = [...byId("calls").querySelectorAll("button:enabled")].map((button) => {
    const odds = [...button.querySelectorAll("small")].map(textOf).join("");
    return textOf(button).replace(odds, "").replace(/!$/, "");
  });
  const calls = new Intl.ListFormat(language, { type: "disjunction" }).format(labels);
  return calls && t("read_aloud.calls", { calls });
}
