// The server's HTTP routes.

import { keepDice, keepGame, recall, remember } from "../lib/local-storage.js";
import { address } from "../lib/page.js";
import { t } from "../lib/words.js";

const BEHIND_PASSWORD = ["games", "lobbies", "replays"];
const PATIENCE_MS = 60_000;

/** Its message is in the reader's language. */
export class Refusal extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** A body that is a file goes as it is. If the server wants its password, the reader is asked for it.
 * @param {string} path @param {{ token?: string, body?: object, method?: string }} options @returns {Promise<any>} */
export async function ask(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  let password = BEHIND_PASSWORD.includes(path) ? recall("password") : null;
  for (;;) {
    if (password) headers["Sjorovaron-Password"] = encodeURIComponent(password);
    const { ok, answer } = await exchange(path, { method, headers, body: sent });
    if (ok && password) remember("password", password);
    if (ok) return answer;
    if (!["password_needed", "wrong_password"].includes(answer.cause)) throw new Refusal(answer.detail, answer.cause);
    const { askForPassword } = await import("../lib/password-dialog.js");
    password = await askForPassword(password ? answer.detail : "");
    if (!password) throw new Refusal(t("password.not_given"), "password_needed");
  }
}

/** @param {string} path @param {RequestInit} request */
async function exchange(path, request) {
  try {
    const response = await fetch(address(`api/${path}`), { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { ok: response.ok, answer: response.status === 204 ? null : await response.json() };
  } catch {
    throw new Refusal(t("table.unreachable"), "unreachable");
  }
}

/** @param {string} id @param {string} token @param {number} version @param {string} action
 * @returns {Promise<TableReport>} */
export const act = (id, token, version, action) => ask(`games/${id}/actions`, { token, body: { version, action } });

/** @param {string} id @param {string} token @param {Order} body
 * @returns {Promise<{ pass: string | null, invitation: Invitation | null }>} */
export const order = (id, token, body) => ask(`games/${id}/orders`, { token, body });

/** @param {string} id @returns {Promise<Invitation>} */
export const invitation = (id) => ask(`games/${id}/invitation`);

/** @param {string} id @param {string} token @returns {Promise<void>} */
export const remove = (id, token) => ask(`games/${id}`, { token, method: "DELETE" });

/** Starts a game, and goes to it.
 * @param {GameWanted} wanted */
export async function start(wanted) {
  const seats = wanted.seats.map((seat) => ({ ...seat, auto: true }));
  const begun = await ask("games", { body: { ...wanted, seats } });
  sitDown(begun, begun.tokens.filter(Boolean));
}

/** @param {string} id @param {string[]} tokens */
export async function rematch(id, tokens) {
  sitDown(await ask(`games/${id}/rematch`, { token: tokens[0], body: {} }), tokens);
}

/** A browser that will not remember the tokens gets them in the address.
 * @param {{ id: string, commitment: string }} game @param {string[]} tokens */
function sitDown({ id, commitment }, tokens) {
  keepDice(id, { commitment });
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
