// The chat in a game: beside the logbook where there is room and else in a sheet, with each new line in a bubble.

import { announce, showTableNotice } from "../game/display/notices.js";
import { isOurTurn, showNudge } from "../game/multiplayer/turn-alert.js";
import { SMALL } from "../game/small-screen.js";
import { byId, find, onClick } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { nameOf, t } from "../lib/words.js";
import { Chat, isSpeech, messageText } from "./chat.js";
import { speak } from "./speech-bubble.js";

const cramped = matchMedia(`${SMALL}, (max-height: 36em)`);
const sheet = find("#chat-sheet", HTMLDialogElement);

export class GameChat {
  #roster;
  #talk;
  #unread = 0;

  /** @param {Roster} roster */
  constructor(roster) {
    this.#roster = roster;
    this.#talk = new Chat({ send: roster.send });
    const place = () => {
      sheet.close();
      (cramped.matches ? sheet : byId("chat-panel")).append(byId("chat"));
      this.#count(0);
    };
    cramped.addEventListener("change", place);
    place();
    onClick("open-chat", () => this.#count(0));
  }

  /** @param {Api.News} news */
  receive({ talk, company }) {
    const { alone, seats, yours } = this.#roster;
    // Once there, it stays: somebody may be in the middle of a sentence when the last of the others leaves.
    const wanted = yours.length ? !alone : seats.filter((seat) => !seat.bot).length > 1;
    if (wanted || talk?.some(isSpeech)) byId("chat-panel").hidden = byId("open-chat").hidden = false;
    for (const message of this.#talk.receive(talk, company)) this.#show(message);
  }

  /** @param {Api.ChatLine} message */
  #show(message) {
    const { seats, yours } = this.#roster;
    const { kind, who, whom } = message;
    const seatOf = (/** @type {Api.Named | null} */ named) => seats.findIndex(({ pirate }) => pirate === named?.pirate);
    const text = messageText(message);
    // The chat reads itself aloud while it is in sight.
    const inSight = byId("chat").getClientRects().length > 0;
    // A nudge that comes late, after a lost connection, may be about a turn that is past.
    if (kind === "nudge" && who && yours.includes(seatOf(whom)) && isOurTurn()) return showNudge(who);
    if (!who || !isSpeech(message)) return showTableNotice(text, { aloud: !inSight });

    speak({ seat: seatOf(who), who, text });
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
    byId("open-chat").setAttribute("aria-label", unread ? t("multiplayer.unread", { count: unread }) : t("tools.chat"));
  }
}
