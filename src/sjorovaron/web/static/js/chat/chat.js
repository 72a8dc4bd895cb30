// The chat: what has been said and done, ready-made phrases, and free text. Its markup is parts/chat.html.

import { button, byId, find, html, onClick, portrait, redraw } from "../lib/dom.js";
import { attempt } from "../lib/refusal-handling.js";
import { nameOf, t } from "../lib/words.js";
import { carryOver } from "./carry-over.js";

const MOST_MESSAGES = 200;
const NEAR_THE_END = 40;

/** @param {Api.ChatLine} message */
export const isSpeech = ({ kind }) => kind === "talk" || kind === "phrase";

/** What was said, without the speaker's name; or, for a notice, the whole sentence.
 * @param {Api.ChatLine} message */
export function messageText({ kind, who, whom, text }) {
  if (kind === "talk") return text ?? "";
  const blanks = { who: who ? nameOf(who) : "", whom: whom ? nameOf(whom) : "" };
  if (kind === "phrase") return t(`phrase.${text}`, blanks);
  if (kind === "stood_in" && who && who.pirate === whom?.pirate) return t("chat.event.stepped_away", blanks);
  return t(who ? `chat.event.${kind}` : `chat.event.by_nobody.${kind}`, blanks);
}

export class Chat {
  #send;
  /** @type {Api.Company | undefined} */
  #company;
  /** @type {number | undefined} */
  #last;
  #shownBefore = Infinity;
  #following = true;
  #refusal = "";
  #scroll = byId("chat-scroll");
  #speaker = find("#speaker", HTMLSelectElement);
  #text = find("#chat-text", HTMLInputElement);
  #book = find("#phrase-book", HTMLDialogElement);

  /** `send` sends a command with the token of `seat`, which is one of this device's. It may throw a Refusal.
   * @param {{ send: (order: Command, seat: number) => Promise<unknown> }} means */
  constructor({ send }) {
    this.#send = send;
    const carried = carryOver(() => ({ draft: this.#text.value, last: this.#last }));
    [this.#text.value, this.#shownBefore] = [carried.draft, carried.last ?? Infinity];
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sayText();
    });
    onClick("open-phrases", () => {
      this.#drawTargets();
      this.#book.showModal();
    });
    for (const plain of byId("plain-phrases").children) {
      plain.addEventListener("click", () => this.#sayPhrase(plain.getAttribute("data-phrase")));
    }
    this.#scroll.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
      if (clientHeight) this.#following = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    });
    // Also when it comes into sight, since what is hidden cannot be scrolled.
    new ResizeObserver(() => this.#follow()).observe(this.#scroll);
  }

  /** Takes any news. Returns the messages that are new to this tab, each of them once.
   * @param {Api.ChatLine[] | undefined} messages @param {Api.Company | undefined} company */
  receive(messages, company) {
    if (company) this.#seat(company);
    if (!messages) return [];
    // Messages are coming through again, so what was said about the server being away no longer holds.
    if (this.#refusal === "unreachable") byId("chat-error").textContent = this.#refusal = "";
    const last = this.#last;
    const fresh = messages.filter(({ number }) => last === undefined || number > last);
    this.#last = fresh.at(-1)?.number ?? last ?? -1;
    const list = byId("chat-messages");
    list.append(...fresh.map(line));
    while (list.children.length > MOST_MESSAGES) list.firstElementChild?.remove();
    byId("chat-empty").hidden = list.children.length > 0;
    this.#follow();
    if (last !== undefined) return fresh;
    // What was said before he came is not read aloud.
    requestAnimationFrame(() => this.#scroll.removeAttribute("aria-live"));
    return fresh.filter((message) => isSpeech(message) && message.number > this.#shownBefore);
  }

  /** @param {Api.Company} company */
  #seat(company) {
    this.#company = company;
    const own = company.yours.map((seat) => [company.seats[seat].pirate, nameOf(company.seats[seat])]);
    const chosen = this.#speaker.value;
    redraw(this.#speaker, own, () =>
      own.map(([pirate, name]) => html("option", { value: pirate, selected: pirate === chosen }, name)),
    );
    byId("chat-as").hidden = own.length < 2;
    byId("chat-form").hidden = own.length === 0;
    this.#text.hidden = byId("chat-send").hidden = !company.free_talk;
    if (own.length === 0) this.#book.close();
  }

  #follow() {
    if (this.#following) this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  #drawTargets() {
    const others = this.#company?.seats.filter(({ pirate }) => pirate !== this.#speaker.value) ?? [];
    byId("aimed-phrases").hidden = !others.length;
    for (const row of this.#book.querySelectorAll(".targets")) {
      const key = row.getAttribute("data-phrase");
      /** @param {Api.Named} seat */
      const target = (seat) => {
        const attributes = { class: "phrase", "aria-label": t(`phrase.${key}`, { whom: nameOf(seat) }) };
        return button(attributes, () => this.#sayPhrase(key, seat.pirate), portrait(seat.pirate), nameOf(seat));
      };
      row.replaceChildren(...others.map(target));
    }
  }

  /** @param {string | null} phrase @param {string} [pirate] */
  #sayPhrase(phrase, pirate) {
    this.#book.close();
    this.#say({ order: "phrase", phrase, pirate });
  }

  async #sayText() {
    const text = this.#text.value.replace(/\s+/g, " ").trim();
    if (!text) return;
    this.#text.value = "";
    if (!(await this.#say({ order: "say", text }))) this.#text.value = `${text} ${this.#text.value}`.trim();
  }

  /** Returns whether it was taken.
   * @param {Command} command */
  #say(command) {
    const seat = this.#company?.seats.findIndex(({ pirate }) => pirate === this.#speaker.value) ?? -1;
    byId("chat-error").textContent = "";
    this.#following = true;
    return attempt(this.#send(command, seat), ({ message, code }) => {
      byId("chat-error").textContent = message;
      this.#refusal = code;
    });
  }
}

/** @param {Api.ChatLine} message */
function line(message) {
  const { who, kind } = message;
  if (!who || !isSpeech(message)) return html("li", { class: "chat-event" }, messageText(message));
  const words = html(kind === "phrase" ? "i" : "span", { dir: "auto" }, messageText(message));
  return html("li", {}, portrait(who.pirate), html("p", {}, html("b", { dir: "auto" }, nameOf(who)), " ", words));
}
