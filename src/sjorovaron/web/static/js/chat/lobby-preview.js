// Where the chat is out of sight, as on a phone or a television, what is said shows for a moment at the top.

import { byId, html } from "../lib/dom.js";
import { nameOf } from "../lib/words.js";
import { isSpeech, messageText } from "./chat.js";

const SHOWN_MS = 6000;

let timer = 0;

/** @param {Api.ChatLine[]} messages */
export function previewMessage(messages) {
  const said = messages.findLast(isSpeech);
  const { top, bottom, height } = byId("chat-scroll").getBoundingClientRect();
  if (!said?.who || (height && top < innerHeight - height / 2 && bottom > 0)) return;
  const notice = byId("chat-preview");
  notice.replaceChildren(html("b", {}, `${nameOf(said.who)}: `), messageText(said));
  notice.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.hidden = true;
  }, SHOWN_MS);
}
