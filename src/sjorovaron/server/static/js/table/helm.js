// The helm, below the island: what is going on, and the calls that can be made.

import { button, byId, html, icon } from "../dom.js";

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
 */

const NOTICE_MS = 4500;

let byKeyboard = false;
addEventListener("keydown", (event) => {
  byKeyboard ||= event.key === "Tab";
});
addEventListener("pointerdown", () => {
  byKeyboard = false;
});

/** @param {{ title: string, note?: string, calls?: Call[], pirate?: string }} helm `pirate`: it is his turn, here */
export function setHelm({ title, note = "", calls = [], pirate }) {
  byId("helm").classList.toggle("yours", Boolean(pirate));
  byId("helm").dataset.pirate = pirate ?? "";
  if (byId("prompt").textContent !== title) byId("prompt").textContent = title;
  byId("prompt-note").textContent = note;
  // A button that is replaced between press and release loses its click.
  const same = calls.length === 1 && calls[0].verb === "skip" && document.querySelector("[data-verb=skip]");
  if (!same) byId("calls").replaceChildren(...calls.map(callButton));
  if (byKeyboard && pirate) queueMicrotask(focusFirstChoice);
}

function focusFirstChoice() {
  const first = document.querySelector("#calls button:enabled, .mark");
  if (first instanceof HTMLElement || first instanceof SVGElement) first.focus();
}

/** @param {Call} call */
function callButton(call) {
  const element = button(
    {
      class: `button ${call.look ?? "primary"}`,
      "data-verb": call.verb,
      "data-action": call.action,
      disabled: !call.press,
    },
    () => call.press?.(),
    call.icon && icon(call.icon),
    html("span", {}, call.label, call.detail && html("small", {}, call.detail)),
  );
  if (call.point) for (const type of ["pointerenter", "focus"]) element.addEventListener(type, call.point);
  return element;
}

let noticeTimer = 0;

/** A line over the island that goes away by itself.
 * @param {string} text */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_MS + 30 * text.length, "");
}
