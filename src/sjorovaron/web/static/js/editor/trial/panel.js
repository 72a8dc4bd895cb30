// Try it: bots play on the draft, and the panel says how the games went.

import { button, html, icon, redraw } from "../../lib/dom.js";
import { transport } from "../../lib/page-transport.js";
import { attemptInto, withPassword } from "../../lib/refusal-handling.js";
import { t } from "../../lib/words.js";
import { findings } from "./findings.js";
import { Trial } from "./trial.js";

/** @type {import("./trial.js").AskForGames} */
const askForGames = (draft, played, signal) =>
  withPassword((password) => transport.tryDraft(draft, played, password, signal));

/** @type {MountPanel} */
export function mount(editor, panel) {
  /** @type {Trial | null} It is kept when the draft changes, since an undo makes it true again. */
  let trial = null;
  const start = button({ id: "try-it", class: "button sea" }, run, icon("bot"), t("trial.start"));
  const stop = button({ id: "stop-trial", class: "button" }, halt, t("trial.stop"));
  const bar = html("progress", { "aria-label": t("trial.progress") });
  const running = html("div", { class: "trial-progress" }, bar, stop);
  const status = html("p", { id: "trial-status", class: "note", tabindex: -1 });
  const error = html("p", { class: "error", role: "alert" });
  const verdict = html("ul", { id: "trial-verdict", class: "trial-verdict" });

  async function run() {
    start.setAttribute("aria-busy", "true");
    const sound = await editor.requireSound().finally(() => start.removeAttribute("aria-busy"));
    if (!sound) return;
    const current = trial?.fits(editor.draft) ? trial : new Trial(editor.draft);
    trial = current;
    await attemptInto(error, () => current.run(askForGames, draw));
    draw();
    if (!current.complete) return;
    editor.say(t("trial.done"));
    status.scrollIntoView({ block: "start" });
  }

  function halt() {
    trial?.stop();
    draw();
  }

  function statusText() {
    if (!trial) return t("trial.about");
    if (!trial.fits(editor.draft)) return t("trial.stale");
    if (!trial.total) return t(trial.running ? "trial.starting" : "trial.about");
    const state = trial.complete ? "complete" : trial.running ? "running" : "stopped";
    return t(`trial.${state}`, { played: trial.games.length, total: trial.total });
  }

  function draw() {
    const result = trial?.complete && trial.fits(editor.draft) ? findings(trial.games, editor.draft) : [];
    const focused = [start, stop].some((control) => control === document.activeElement);
    running.hidden = !trial?.running;
    start.hidden = !running.hidden || result.length > 0;
    if (trial?.total) Object.assign(bar, { max: trial.total, value: trial.games.length });
    else bar.removeAttribute("value");
    status.textContent = statusText();
    redraw(verdict, result, () => result.map((finding) => findingItem(finding, editor)));
    if (focused) (trial?.running ? stop : start.hidden ? status : start).focus({ preventScroll: true });
  }

  editor.onChange((draft) => {
    if (!trial?.fits(draft)) trial?.stop();
    draw();
  });
  draw();
  const parts = html("div", { class: "stack trial" }, html("h2", {}, t("trial.title")));
  parts.append(status, start, running, error, verdict);
  panel.append(parts);
}

/** @param {import("./findings.js").Finding} finding @param {Editor} editor */
function findingItem({ topic, icon: name, fact, advice, cells }, editor) {
  const show = cells && button({ class: "link" }, () => editor.pointOut(cells), t(`trial.${topic}.show`));
  return html(
    "li",
    { "data-topic": topic, class: advice && "could-be-better" },
    html("span", { class: "medallion" }, icon(name)),
    html("div", {}, html("p", { class: "fact" }, fact), advice && html("p", {}, advice), show),
  );
}
