// The server's HTTP routes.

import { keepGame } from "./device.js";
import { address } from "./page.js";
import { t } from "./words.js";

/** Its message is in the reader's language. */
export class Refusal extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** @param {string} path @param {string} [token] @param {object} [body] */
async function ask(path, token, body) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  let response;
  let answer;
  try {
    response = await fetch(address(`api/${path}`), {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new Refusal(t("table.unreachable"), "unreachable");
  }
  if (!response.ok) throw new Refusal(answer.detail, answer.cause);
  return answer;
}

/** @param {string} id @returns {Promise<TableReport>} */
export const look = (id) => ask(`games/${id}`);

/** @param {string} id @param {string} token @param {number} version @param {string} action
 * @returns {Promise<TableReport>} */
export const act = (id, token, version, action) => ask(`games/${id}/actions`, token, { version, action });

/** Starts a game, and goes to it.
 * @param {GameWanted} wanted */
export async function start(wanted) {
  const seats = wanted.seats.map((seat) => ({ ...seat, auto: true }));
  const begun = await ask("games", undefined, { ...wanted, seats });
  sitDown(begun.id, begun.tokens.filter(Boolean));
}

/** @param {string} id @param {string[]} tokens */
export async function rematch(id, tokens) {
  sitDown((await ask(`games/${id}/rematch`, tokens[0], {})).id, tokens);
}

/** A browser that will not remember the tokens gets them in the address.
 * @param {string} id @param {string[]} tokens */
function sitDown(id, tokens) {
  const kept = keepGame(id, tokens);
  location.assign(address(`games/${id}${kept ? "" : `#${tokens.map((token) => `seat=${token}`).join("&")}`}`));
}

/** Runs a request behind a button, and puts its refusal beside it.
 * @param {HTMLButtonElement} button @param {HTMLElement} error @param {() => Promise<void>} request */
export async function behind(button, error, request) {
  button.disabled = true;
  error.textContent = "";
  try {
    await request();
    // The page is on its way elsewhere; Back may bring it here again as it was left.
    addEventListener("pageshow", () => location.reload(), { once: true });
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    error.textContent = refusal.message;
    button.disabled = false;
  }
}
