// The replay's controls: the buttons, the scrubber with the big moments on it, their list, and the keys.

import { roundsPlayed } from "../game/scenes/ending-figures.js";
import { button, byId, find, html, icon, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { highlights, playback, players, scale, timeline } from "./loaded-game.js";
import { FIRST } from "./timeline.js";

/** @import { Highlight } from "./highlights.js" */

const scrubber = find("#scrubber", HTMLInputElement);
const list = find("#highlights", HTMLDialogElement);
const rounds = roundsPlayed(timeline.story);
/** The scrubber's value before he moves it. */
let notch = 0;

/** @type {{ position: number }[]} */
let jumpTargets = highlights;

/** Where the buttons for the previous and the next big moment lead.
 * @param {{ position: number }[]} moments */
export function setJumpTargets(moments) {
  jumpTargets = moments;
}

const earlier = () => jumpTargets.findLast(({ position }) => position < playback.position);
const later = () => jumpTargets.find(({ position }) => position > playback.position);
const visit = (/** @type {{ position: number } | undefined} */ moment) => moment && playback.arriveAt(moment.position);

/** By the id of the button. */
const BUTTONS = {
  earlier: () => visit(earlier()),
  back: () => playback.goTo(timeline.stopBefore(playback.position)),
  play: () => (playback.playing ? playback.pause() : playback.play()),
  forward: () => playback.position < timeline.last && playback.arriveAt(playback.position + 1),
  later: () => visit(later()),
};

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = {
  ArrowUp: BUTTONS.earlier,
  ArrowLeft: BUTTONS.back,
  " ": BUTTONS.play,
  ArrowRight: BUTTONS.forward,
  ArrowDown: BUTTONS.later,
  Home: () => playback.goTo(FIRST, { whole: true }),
  End: () => playback.goTo(timeline.last),
};

/** @param {Highlight} highlight */
const highlightIcon = ({ icon: name, pirate }) =>
  html("span", { class: "highlight-icon", "data-pirate": pirate }, icon(name));

/** @param {number} position */
function title(position) {
  const { round, winner, ending } = timeline.stateAt(position);
  if (ending) return winner === null ? t("ending.nobody") : t("ending.won", { name: players.name(winner) });
  return round ? t("replay.round", { round, rounds: Math.max(round, rounds) }) : t("replay.boats");
}

/** @param {number} seat */
const whoseTurn = (seat) => t("replay.turn", { name: players.name(seat) });

/** @param {number} position */
function caption(position) {
  const name = players.name(timeline.actorAt(position));
  const thrown = timeline.eventsAt(position).find((event) => event.type === "die_thrown");
  const plain = thrown ? t("replay.threw", { name, pips: thrown.pips }) : whoseTurn(timeline.stateAt(position).turn);
  return highlights.find((highlight) => highlight.position === position)?.words ?? plain;
}

function follow() {
  const { position, playing, acting } = playback;
  // The words must not give away what is still being acted out.
  byId("prompt").textContent = title(acting ? timeline.stopBefore(position) : position);
  byId("prompt-note").textContent = acting ? whoseTurn(timeline.actorAt(position)) : caption(position);
  notch = Math.round(scale.shareOf(position) * Number(scrubber.max));
  scrubber.value = String(notch);
  // While it plays, the announcer tells the story, and a screen reader must not talk over that.
  if (!playing) scrubber.setAttribute("aria-valuetext", `${title(position)} – ${caption(position)}`);
  byId("scrubber-track").style.setProperty("--at", String(scale.shareOf(position)));
  byId("play").classList.toggle("playing", playing);
  for (const name of ["title", "aria-label"])
    byId("play").setAttribute(name, t(playing ? "replay.pause" : "replay.play"));
  // Not `disabled`, which would drop the focus.
  for (const id of ["earlier", "back"]) byId(id).setAttribute("aria-disabled", String(position === FIRST));
  for (const id of ["forward", "later"]) byId(id).setAttribute("aria-disabled", String(position === timeline.last));
}

/** A short cut for the mouse. A finger or a screen reader has the list.
 * @param {Highlight} highlight */
function mark(highlight) {
  const element = highlightIcon(highlight);
  element.title = highlight.words;
  element.style.setProperty("--at", String(scale.shareOf(highlight.position)));
  element.addEventListener("click", () => visit(highlight));
  return element;
}

function drawList() {
  const current = highlights.findLast(({ position }) => position <= playback.position);
  const entries = highlights.map((highlight) => {
    const round = timeline.roundUpTo(highlight.position);
    const choose = () => {
      list.close();
      visit(highlight);
    };
    const when = html("small", {}, round ? t("table.round", { round }) : t("replay.start"));
    const here = highlight === current;
    const entry = { "aria-current": here, autofocus: here };
    return html("li", {}, button(entry, choose, highlightIcon(highlight), html("span", {}, highlight.words), when));
  });
  byId("highlight-list").replaceChildren(...entries);
  list.showModal();
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  const within = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector);
  const action = KEYS[event.key];
  if (!action || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (within("dialog[open], #log, #review-seat") || (event.key === " " && within("button, summary"))) return;
  event.preventDefault();
  // Otherwise the arrows move the island.
  if (event.key.startsWith("Arrow")) event.stopPropagation();
  action();
}

export function setUpControls() {
  byId("action-bar").append(byId("scrubber-track"), byId("replay-controls"));
  byId("highlight-marks").append(...highlights.slice(1).map(mark));
  for (const [id, press] of Object.entries(BUTTONS)) onClick(id, press);
  onClick("open-highlights", drawList);
  scrubber.addEventListener("input", () => {
    // A screen reader moves it by one notch, and means one step.
    if (scrubber.valueAsNumber === notch - 1) BUTTONS.back();
    else if (scrubber.valueAsNumber === notch + 1) BUTTONS.forward();
    else playback.goTo(scale.positionAt(scrubber.valueAsNumber / Number(scrubber.max)), { whole: true });
  });
  // A button that kept the focus after a click would take the space bar for itself.
  byId("replay-controls").addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("keydown", answerKey, { capture: true });
  document.addEventListener("visibilitychange", () => playback.pause());
  playback.addEventListener("change", follow);
}
