// The preferences, which this browser remembers. Each is a control in their dialog, under its name.

import { byId, find, onClick } from "./dom.js";
import { recall, remember } from "./local-storage.js";
import { Pace } from "./pace.js";

/** @type {Record<string, number>} */
const SLOWNESS = { calm: 1.6, usual: 1, fast: 0.45, instant: 0 };

const form = find("#preferences-form", HTMLFormElement);
const controls = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];

for (const control of controls) {
  const kept = recall(control.name);
  if (control instanceof HTMLInputElement) control.checked = kept ?? control.checked;
  else if ([...control.options].some((option) => option.value === kept)) control.value = kept;
  control.addEventListener("change", () => {
    remember(control.name, control instanceof HTMLInputElement ? control.checked : control.value);
  });
}

/** @typedef {"sound" | "read_aloud" | "tips" | "life" | "banter" | "auto_throw"} Switch */

/** @param {Switch} name */
const checkbox = (name) => find(`[name=${name}]`, HTMLInputElement, form);

/** @param {Switch} name */
export const isOn = (name) => checkbox(name).checked;

/** @param {Switch} name */
export const toggle = (name) => checkbox(name).click();

/** @param {"pace" | "confirm"} name */
const chosen = (name) => find(`[name=${name}]`, HTMLSelectElement, form).value;

/** Calls `watcher` now, and whenever a preference changes.
 * @param {() => void} watcher */
export function watchPreferences(watcher) {
  form.addEventListener("change", watcher);
  watcher();
}

/** Whether a move that is pointed at is shown first, and then confirmed.
 * @param {boolean} byFinger */
export const confirms = (byFinger) => chosen("confirm") === "always" || (chosen("confirm") === "touch" && byFinger);

/** The pace of everything on the page. */
export const pace = new Pace(() => (document.hidden ? 0 : SLOWNESS[chosen("pace")]));

onClick("mute", () => toggle("sound"));
watchPreferences(() => byId("mute").setAttribute("aria-pressed", String(!isOn("sound"))));
