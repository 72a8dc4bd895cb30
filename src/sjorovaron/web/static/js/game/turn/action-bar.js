// The action bar, below the island: what is going on, and the calls that can be made.

import { arrange, button, byId, find, html, icon } from "../../lib/dom.js";
import { guardNew } from "../../lib/presses.js";
import { announce } from "../display/notices.js";
import { refocus } from "./focus.js";

/**
 * @typedef {object} Call
 * @property {string} verb
 * @property {string} label
 * @property {() => void} [press] without it, the button is greyed
 * @property {string} [action]
 * @property {string} [detail]
 * @property {string} [icon]
 * @property {"primary" | "dark" | ""} [look]
 * @property {() => void} [point] shows on the board what it would do
 * @property {boolean} [aside] it is no move, but something to do while others play
 */

/** Without a `title`, the last one stays. With a `pirate`, it is that one's turn, on this screen.
 * A tap on the dice calls `throws`.
 * @typedef {{ title?: string, note?: string, calls?: Call[], pirate?: string, undo?: () => void, throws?: () => void }} ActionBar */

const dice = find(".dice", HTMLElement);

/** @type {WeakMap<Call, HTMLElement>} A button that is replaced loses its focus, and a click that is under way. */
const buttons = new WeakMap();

/** @param {ActionBar} actionBar */
export function setActionBar({ title, note = "", calls = [], pirate, undo, throws }) {
  byId("action-bar").classList.toggle("yours", Boolean(pirate));
  byId("action-bar").dataset.pirate = pirate ?? "";
  if (title) byId("prompt").textContent = title;
  if (pirate && byId("prompt-note").textContent !== note) announce(`${title}. ${note}`);
  byId("prompt-note").textContent = note;
  byId("undo").hidden = !undo;
  byId("undo").onclick = undo ?? null;
  dice.classList.toggle("throws", Boolean(throws));
  dice.onclick = throws ?? null;
  const elements = calls.map((call) => buttons.get(call) ?? callButton(call));
  // These come and go with what others do.
  guardNew(elements.filter((element, n) => calls[n].aside && !element.isConnected));
  arrange(byId("calls"), elements);
  // Later, so that the camera has first been shown all the choices.
  queueMicrotask(() =>
    refocus(Boolean(document.activeElement?.closest("#choices")) && calls.some((call) => call.press)),
  );
}

addEventListener("keydown", (event) => {
  const skip = document.querySelector("[data-verb=skip]");
  if (event.key === "Escape" && skip instanceof HTMLElement && !document.querySelector("dialog[open]")) skip.click();
});

/** @param {Call} call */
function callButton(call) {
  const kind = `button ${call.look ?? "primary"}${call.aside ? " aside" : ""}`;
  const attributes = { class: kind, "data-verb": call.verb, "data-action": call.action, disabled: !call.press };
  const words = html("span", {}, call.label, call.detail && html("small", {}, call.detail));
  const element = button(attributes, () => call.press?.(), call.icon && icon(call.icon), words);
  if (call.point) for (const type of ["pointerenter", "focus"]) element.addEventListener(type, call.point);
  buttons.set(call, element);
  return element;
}
