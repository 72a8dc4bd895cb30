// Table talk in a game: beside the logbook where there is room and else in a sheet, and in bubbles by the cards.

import { byId, find, html } from "../dom.js";
import { nameOf, t } from "../lib/words.js";
import { sound } from "../sound.js";
import { isSpeech, remarkText, Talk } from "../talk.js";
import { announce } from "./helm.js";
import { feelNudge, isOurTurn } from "./summons.js";
import { tell } from "./tidings.js";

/** @import { Party } from "./party.js" */

const BUBBLE_MS = 4000;
const LETTER_MS = 50;

const cramped = matchMedia("(max-width: 820px), (max-height: 520px)");
const sheet = find("#talk-sheet", HTMLDialogElement);

export class Remarks {
  #party;
  #talk;
  #unread = 0;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
    this.#talk = new Talk({ send: party.order });
    const place = () => {
      sheet.close();
      (cramped.matches ? sheet : byId("talk-panel")).append(byId("talk"));
      this.#count(0);
    };
    cramped.addEventListener("change", place);
    place();
    byId("open-talk").addEventListener("click", () => this.#count(0));
  }

  /** @param {LiveNews} news */
  hear({ talk, company }) {
    const { alone, seats, yours } = this.#party;
    // Once there, it stays: he may be in the middle of a sentence when the last of the others leaves.
    const wanted = yours.length ? !alone : seats.filter((seat) => !seat.bot).length > 1;
    if (wanted || talk?.some(isSpeech)) byId("talk-panel").hidden = byId("open-talk").hidden = false;
    for (const remark of this.#talk.hear(talk, company)) this.#show(remark);
  }

  /** @param {Remark} remark */
  #show(remark) {
    const { seats, yours } = this.#party;
    const { kind, who, whom } = remark;
    const seatOf = (/** @type {Named | null} */ named) => seats.findIndex(({ pirate }) => pirate === named?.pirate);
    const text = remarkText(remark);
    // The talk reads itself aloud while it is in sight.
    const inSight = byId("talk").getClientRects().length > 0;
    // A nudge that comes late, after a lost connection, may be about a turn that is past.
    if (kind === "nudge" && who && yours.includes(seatOf(whom)) && isOurTurn()) return feelNudge(who);
    if (!who || !isSpeech(remark)) return tell(text, { aloud: !inSight });

    speak(seatOf(who), nameOf(who), text);
    if (yours.includes(seatOf(who))) return;
    sound("chirp");
    if (inSight) return;
    announce(`${nameOf(who)}: ${text}`);
    this.#count(this.#unread + 1);
  }

  /** @param {number} unread */
  #count(unread) {
    this.#unread = unread;
    byId("unread").textContent = unread ? String(unread) : "";
    byId("open-talk").setAttribute("aria-label", unread ? t("company.unread", { count: unread }) : t("talk.title"));
  }
}

/** @param {number} seat @param {string} name @param {string} text */
function speak(seat, name, text) {
  const card = byId("crew").children[seat];
  if (!(card instanceof HTMLElement)) return;
  // Under a row of cards there is room for one bubble only.
  for (const older of (cramped.matches ? byId("crew") : card).querySelectorAll(".speech")) older.remove();
  const words = html("p", {}, html("b", { dir: "auto" }, name), " ", html("span", { dir: "auto" }, text));
  const bubble = html("div", { class: "speech", "aria-hidden": true }, words);
  bubble.style.setProperty("--from", `${card.offsetLeft}px`);
  bubble.style.setProperty("--below", `${card.offsetTop + card.offsetHeight}px`);
  card.append(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_MS + LETTER_MS * text.length);
}
