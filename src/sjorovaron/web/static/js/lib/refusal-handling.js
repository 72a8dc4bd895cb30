// What stands between a press and its request: the wait for its answer, the password, and the refusal.

import { Refusal } from "../transport/refusal.js";
import { recall, remember } from "./local-storage.js";
import { t } from "./words.js";

/** Returns whether the request was taken.
 * @param {Promise<unknown>} request @param {(refusal: Refusal) => void} refused */
export async function attempt(request, refused) {
  try {
    await request;
    return true;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    refused(refusal);
    return false;
  }
}

/** As `attempt`, with the refusal in `error`.
 * @param {HTMLElement} error @param {() => Promise<unknown>} request */
export function attemptInto(error, request) {
  error.textContent = "";
  return attempt(request(), ({ message }) => error.replaceChildren(message));
}

/** A busy button takes no press: presses.js sees to that. It is not disabled, since it would lose the focus.
 * @param {HTMLElement} button @param {HTMLElement} error @param {() => Promise<unknown>} request */
export async function press(button, error, request) {
  button.setAttribute("aria-busy", "true");
  await attemptInto(error, request).finally(() => button.removeAttribute("aria-busy"));
}

/** For a request that leads to another page.
 * @param {HTMLButtonElement} button @param {HTMLElement} error @param {() => Promise<void>} request */
export async function pressToLeave(button, error, request) {
  button.disabled = true;
  // Back may bring the page here again as it was left.
  if (await attemptInto(error, request)) addEventListener("pageshow", () => location.reload(), { once: true });
  else button.disabled = false;
}

/** @type {Map<string, number>} How often each script has failed to come. */
const failures = new Map();

/** Code that is seldom needed is fetched when it is, and the server may be away just then.
 * @template Module @param {Promise<Module>} module @returns {Promise<Module>} */
export function lazy(module) {
  return module.catch(importAgain).catch(() => Promise.reject(new Refusal(t("table.unreachable"), "unreachable")));
}

/** A browser may remember until a reload that a script failed. It names it in the error, and takes another query for
 * another script.
 * @param {Error} error */
async function importAgain(error) {
  const [url] = error.message.match(/http\S+\.js$/) ?? [];
  if (!url) throw error;
  const failed = failures.get(url) ?? 0;
  return import(`${url}?again=${failed}`).catch((again) => {
    failures.set(url, failed + 1);
    throw again;
  });
}

/** If the server wants its password, the reader is asked for it.
 * @template Answer @param {(password: string | null) => Promise<Answer>} request @returns {Promise<Answer>} */
export async function withPassword(request, password = recall("password")) {
  try {
    const answer = await request(password);
    if (password) remember("password", password);
    return answer;
  } catch (refusal) {
    if (!(refusal instanceof Refusal && ["password_needed", "wrong_password"].includes(refusal.code))) throw refusal;
    const { askForPassword } = await lazy(import("./password-dialog.js"));
    const given = await askForPassword(password ? refusal.message : "");
    if (!given) throw new Refusal(t("password.not_given"), "password_needed");
    return withPassword(request, given);
  }
}
