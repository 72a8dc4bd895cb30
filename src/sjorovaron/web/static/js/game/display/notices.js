// Notices over the island about the people at the table. Unlike a hint, it outlasts the next choice.

import { byId, html } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { Refusal } from "../../transport/http.js";
import { announce } from "../turn/action-bar.js";

const SHOWN_MS = 6000;
const MOST = 3;

/** @param {string} text */
export function showTableNotice(text, { kind = "", aloud = true } = {}) {
  if (aloud) announce(text);
  const line = html("p", { class: `notice ${kind}` }, text);
  const others = [...byId("table-notices").children].filter((other) => other.textContent !== text);
  for (const other of [...byId("table-notices").children]) if (!others.slice(1 - MOST).includes(other)) other.remove();
  byId("table-notices").append(line);
  const fade = () => setTimeout(() => line.remove(), SHOWN_MS);
  // In a hidden tab it waits until he looks.
  if (document.hidden) document.addEventListener("visibilitychange", fade, { once: true });
  else fade();
}

/** Code that is seldom needed is fetched when it is, and the server may be away just then.
 * @template Module @param {Promise<Module>} module */
export const fetched = (module) =>
  module.catch(() => Promise.reject(new Refusal(t("table.unreachable"), "unreachable")));

/** Tells him why, if the server refuses.
 * @param {Promise<unknown>} request @param {(why: string) => void} where */
export async function attempt(request, where = showTableNotice) {
  try {
    await request;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    where(refusal.message);
  }
}
