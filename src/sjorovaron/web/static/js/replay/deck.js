// The replay's controls: the buttons, the scrubber with the big moments on it, their list, and the keys.

import { button, byId, find, html, icon } from "../dom.js";
import { t } from "../lib/words.js";
import { highlights } from "./highlights.js";
import { projector } from "./projector.js";
import { actorAt, eventsAt, FIRST, LAST, roundUpTo, stateAt, stopBefore } from "./reel.js";
import { positionAt, shareOf } from "./scale.js";
import { company } from "./stage.js";

/** @import { Highlight } from "./highlights.js" */

const scrubber = find("#scrubber", HTMLInputElement);
const list = find("#highlights", HTMLDialogElement);
/** The scrubber's value before he moves it. */
let notch = 0;

/** @type {{ position: number }[]} */
let leaps = highlights;

/** Where the buttons for the previous and the next big moment lead.
 * @param {{ position: number }[]} moments */
export function leapBetween(moments) {
  leaps = moments;
}

const earlier = () => leaps.findLast(({ position }) => position < projector.position);
const later = () => leaps.find(({ position }) => position > projector.position);
const visit = (/** @type {{ position: number } | undefined} */ moment) => moment && projector.arriveAt(moment.position);

/** By the id of the button. */
const BUTTONS = {
  earlier: () => visit(earlier()),
  back: () => projector.goTo(stopBefore(projector.position)),
  play: () => (projector.playing ? projector.pause() : projector.play()),
  forward: () => projector.position < LAST && projector.arriveAt(projector.position + 1),
  later: () => visit(later()),
};

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = {
  ArrowUp: BUTTONS.earlier,
  ArrowLeft: BUTTONS.back,
  " ": BUTTONS.play,
  ArrowRight: BUTTONS.forward,
  ArrowDown: BUTTONS.later,
  Home: () => projector.goTo(FIRST, { whole: true }),
  End: () => projector.goTo(LAST),
};

/** @param {Highlight} highlight */
const medal = ({ icon: name, pirate }) => html("span", { class: "medallion", "data-pirate": pirate }, icon(name));

/** @param {number} position */
function title(position) {
  const { round, winner, ending } = stateAt(position);
  if (ending) return winner === null ? t("ending.nobody") : t("ending.won", { name: company.name(winner) });
  return round ? t("replay.round", { round, rounds: stateAt(LAST).round }) : t("replay.boats");
}

/** @param {number} seat */
const whoseTurn = (seat) => t("replay.turn", { name: company.name(seat) });

/** @param {number} position */
function caption(position) {
  const name = company.name(actorAt(position));
  const thrown = eventsAt(position).find((event) => event.type === "die_thrown");
  const plain = thrown ? t("replay.threw", { name, pips: thrown.pips }) : whoseTurn(stateAt(position).turn);
  return highlights.find((highlight) => highlight.position === position)?.words ?? plain;
}

function follow() {
  const { position, playing, acting } = projector;
  // The words must not give away what is still being acted out.
  byId("prompt").textContent = title(acting ? stopBefore(position) : position);
  byId("prompt-note").textContent = acting ? whoseTurn(actorAt(position)) : caption(position);
  notch = Math.round(shareOf(position) * Number(scrubber.max));
  scrubber.value = String(notch);
  // While it plays, the announcer tells the story, and a screen reader must not talk over that.
  if (!playing) scrubber.setAttribute("aria-valuetext", `${title(position)} – ${caption(position)}`);
  byId("course").style.setProperty("--at", String(shareOf(position)));
  byId("play").classList.toggle("playing", playing);
  for (const name of ["title", "aria-label"])
    byId("play").setAttribute(name, t(playing ? "replay.pause" : "replay.play"));
  // Not `disabled`, which would drop the focus.
  for (const id of ["earlier", "back"]) byId(id).setAttribute("aria-disabled", String(position === FIRST));
  for (const id of ["forward", "later"]) byId(id).setAttribute("aria-disabled", String(position === LAST));
}

/** A short cut for the mouse. A finger or a screen reader has the list.
 * @param {Highlight} highlight */
function mark(highlight) {
  const element = medal(highlight);
  element.title = highlight.words;
  element.style.setProperty("--at", String(shareOf(highlight.position)));
  element.addEventListener("click", () => visit(highlight));
  return element;
}

function drawList() {
  const current = highlights.findLast(({ position }) => position <= projector.position);
  const entries = highlights.map((highlight) => {
    const round = roundUpTo(highlight.position);
    const choose = () => {
      list.close();
      visit(highlight);
    };
    const when = html("small", {}, round ? t("table.round", { round }) : t("replay.start"));
    const here = highlight === current;
    const entry = { "aria-current": here, autofocus: here };
    return html("li", {}, button(entry, choose, medal(highlight), html("span", {}, highlight.words), when));
  });
  byId("highlight-list").replaceChildren(...entries);
  list.showModal();
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  const within = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector);
  const order = KEYS[event.key];
  if (!order || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (within("dialog[open], #log, #whose") || (event.key === " " && within("button, summary"))) return;
  event.preventDefault();
  // At a game's table, the arrows move the island.
  if (event.key.startsWith("Arrow")) event.stopPropagation();
  order();
}

export function layOutDeck() {
  // The camera keeps clear of the helm, so that is where the controls belong.
  byId("helm").append(byId("course"), byId("deck"));
  byId("marks").append(...highlights.slice(1).map(mark));
  for (const [id, press] of Object.entries(BUTTONS)) byId(id).addEventListener("click", press);
  byId("open-highlights").addEventListener("click", drawList);
  scrubber.addEventListener("input", () => {
    // A screen reader moves it by one notch, and means one step.
    if (scrubber.valueAsNumber === notch - 1) BUTTONS.back();
    else if (scrubber.valueAsNumber === notch + 1) BUTTONS.forward();
    else projector.goTo(positionAt(scrubber.valueAsNumber / Number(scrubber.max)), { whole: true });
  });
  // A button that kept the focus after a click would take the space bar for itself.
  byId("deck").addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("keydown", answerKey, { capture: true });
  document.addEventListener("visibilitychange", () => projector.pause());
  projector.addEventListener("change", follow);
}
