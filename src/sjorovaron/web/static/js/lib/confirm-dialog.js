// Asks before something that cannot be taken back.

import { byId, find } from "./dom.js";

/** @param {string} title @param {string} yes @param {string} [note] @returns {Promise<boolean>} */
export function isSure(title, yes, note) {
  const dialog = find("#confirm", HTMLDialogElement);
  for (const [part, words] of Object.entries({ title, yes, note }))
    if (words) byId(`confirm-${part}`).textContent = words;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true }),
  );
}
