// What stands between a press and its request: a question, a guard against a second press, and the refusal.

import { Refusal } from "../transport/http.js";
import { byId, find } from "./dom.js";

/** Returns whether it was taken; if not, `error` says why.
 * @param {HTMLElement} error @param {() => Promise<unknown>} request */
export async function attempt(error, request) {
  error.textContent = "";
  try {
    await request();
    return true;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    error.textContent = refusal.message;
    return false;
  }
}

/** As `attempt`, one at a time. The button is not disabled, since it would lose the focus.
 * @param {HTMLElement} button @param {HTMLElement} error @param {() => Promise<unknown>} request */
export async function press(button, error, request) {
  if (button.getAttribute("aria-busy")) return false;
  button.setAttribute("aria-busy", "true");
  return attempt(error, request).finally(() => button.removeAttribute("aria-busy"));
}

/** @param {string} question @param {string} yes @returns {Promise<boolean>} */
export function isSure(question, yes) {
  const dialog = find("#confirm", HTMLDialogElement);
  byId("confirm-title").textContent = question;
  byId("confirm-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
