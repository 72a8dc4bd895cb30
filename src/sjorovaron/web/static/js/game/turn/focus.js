// For whoever plays by keyboard or screen reader, the focus goes to each new choice by itself.

import { byId } from "../../lib/dom.js";

let byKeys = false;
/** A screen reader's press is a click with no pointer and no key.
 * @param {UIEvent} event */
function noteDevice({ type, isTrusted, detail }) {
  byKeys = type === "click" ? byKeys || (isTrusted && detail === 0) : type === "keydown";
}
addEventListener("keydown", noteDevice);
addEventListener("pointerdown", noteDevice);
addEventListener("click", noteDevice, { capture: true });
for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => refocus());

/** Focuses the first choice. If the focus is elsewhere on the page, it stays there unless `insist`. */
export function refocus(insist = false) {
  const busy =
    document.activeElement &&
    ![document.body, byId("prompt")].includes(/** @type {HTMLElement} */ (document.activeElement));
  if (!byKeys || (busy && !insist) || document.querySelector("dialog[open]")) return;
  // Not Skip or Nudge: the focus waits for a move.
  const first = document.querySelector("#calls button:enabled:not(.aside), #choices button");
  (first instanceof HTMLElement ? first : byId("prompt")).focus();
}
