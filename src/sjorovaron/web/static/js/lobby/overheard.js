// Where the talk is out of sight, as on a phone or a television, what is said shows for a moment at the top.

import { byId, html } from "../dom.js";
import { called, isSpeech, remarkText } from "../talk.js";

const SHOWN_MS = 6000;

let timer = 0;

/** @param {Remark[]} remarks */
export function overhear(remarks) {
  const said = remarks.findLast(isSpeech);
  const { top, bottom, height } = byId("talk-scroll").getBoundingClientRect();
  if (!said?.who || (height && top < innerHeight - height / 2 && bottom > 0)) return;
  const notice = byId("overheard");
  notice.replaceChildren(html("b", {}, `${called(said.who)}: `), remarkText(said));
  notice.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.hidden = true;
  }, SHOWN_MS);
}
