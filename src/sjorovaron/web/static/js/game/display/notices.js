// Notices on the action bar, and what a screen reader is told.

import { byId, html } from "../../lib/dom.js";
import { attempt } from "../../lib/refusal-handling.js";

const NOTICE_MS = 4500;
const TABLE_NOTICE_MS = 6000;
const MOST = 2;

let noticeTimer = 0;

/** A line that goes away by itself.
 * @param {string} text */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_MS + 30 * text.length, "");
}

/** Has a screen reader say it. The last few lines stay, so that none is cut short.
 * @param {string} text */
export function announce(text) {
  const oldest = byId("announcer").firstElementChild;
  if (!text || !oldest) return;
  oldest.remove();
  byId("announcer").append(html("p", {}, text));
}

/** About the people at the table. Unlike what `notify` shows, it outlasts the next choice.
 * @param {string} text */
export function showTableNotice(text, { kind = "", aloud = true } = {}) {
  if (aloud) announce(text);
  const line = html("p", { class: kind }, text);
  const others = [...byId("table-notices").children].filter((other) => other.textContent !== text);
  for (const other of [...byId("table-notices").children]) if (!others.slice(1 - MOST).includes(other)) other.remove();
  byId("table-notices").append(line);
  const fade = () => setTimeout(() => line.remove(), TABLE_NOTICE_MS);
  // In a hidden tab it waits until somebody looks.
  if (document.hidden) document.addEventListener("visibilitychange", fade, { once: true });
  else fade();
}

/** @param {Promise<unknown>} request */
export const attemptOrTell = (request) => attempt(request, ({ message }) => showTableNotice(message));
