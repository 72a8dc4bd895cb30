// Asks before something that cannot be taken back.

import { answeredYes, byId, find } from "./dom.js";

/** @param {string} title @param {string} yes @param {string} [note] @returns {Promise<boolean>} */
export function isSure(title, yes, note) {
  for (const [part, words] of Object.entries({ title, yes, note }))
    if (words) byId(`confirm-${part}`).textContent = words;
  return answeredYes(find("#confirm", HTMLDialogElement));
}
