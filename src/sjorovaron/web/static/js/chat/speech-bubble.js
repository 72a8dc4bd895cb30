// The bubble that shows for a while what somebody has just said. It has a place of its own, off the island.

import { byId, html, onClick, portrait } from "../lib/dom.js";
import { nameOf } from "../lib/words.js";

const BUBBLE_MS = 2500;
const LETTER_MS = 50;
const MOST_WAITING = 3;

/** @typedef {{ seat: number, who: Api.Named, text: string, isRemark?: boolean }} Speech */
/** @type {Speech[]} The first is being shown, and the others wait for it to be read. */
const speeches = [];
let timer = 0;

// On a phone it lies where the logbook is tapped.
onClick("speech", () => byId("logbook").click());

/** A person's words. In a flood of talk the older lines are left out. They are all in the chat.
 * @param {Speech} speech */
export function speak(speech) {
  dropRemark();
  if (speeches.length > MOST_WAITING) speeches.splice(1, 1);
  if (speeches.push(speech) === 1) showFirst();
}

/** A computer pirate's words. They fit only this moment, so they never wait, and people go first.
 * Returns whether they are shown.
 * @param {Speech} speech */
export function remark(speech) {
  dropRemark();
  if (speeches.length) return false;
  speeches.push({ ...speech, isRemark: true });
  showFirst();
  return true;
}

export function dropRemark() {
  if (speeches[0]?.isRemark) showNext();
}

function showNext() {
  speeches.shift();
  showFirst();
}

function showFirst() {
  clearTimeout(timer);
  document.querySelector(".speaking")?.classList.remove("speaking");
  byId("speech").hidden = !speeches.length;
  if (!speeches.length) return;
  const [{ seat, who, text, isRemark = false }] = speeches;
  byId("pirate-cards").children[seat]?.classList.add("speaking");
  const words = html("p", {}, html("b", { dir: "auto" }, nameOf(who)), " ", html("span", { dir: "auto" }, text));
  byId("speech").classList.toggle("remark", isRemark);
  byId("speech").replaceChildren(portrait(who.pirate), words);
  timer = setTimeout(showNext, BUBBLE_MS + LETTER_MS * text.length);
}
