// Asks before something that cannot be taken back.

import { byId, find } from "./dom.js";
import { t } from "./words.js";

const dialog = find("#confirm", HTMLDialogElement);

/** @param {string} order @param {string} name whom it is about @returns {Promise<boolean>} */
export function confirmed(order, name) {
  for (const part of ["title", "note", "yes"]) {
    byId(`confirm-${part}`).textContent = t(`multiplayer.confirm.${order}.${part}`, { name });
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true }),
  );
}
