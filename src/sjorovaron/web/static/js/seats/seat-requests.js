// Asking for a seat that this browser has lost, and the host's answer: in a lobby and in a game.

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/local-storage.js";
import { transport } from "../lib/page-transport.js";
import { attempt } from "../lib/refusal-handling.js";
import { nameOf, t } from "../lib/words.js";
import { drawStatus } from "./status-strip.js";
import { isTelevision } from "./tokens.js";

/** @import { Status, StatusButton } from "./status-strip.js" */

/** @param {string} verb @param {string} key @param {() => void} press @returns {StatusButton} */
const choice = (verb, key, press, primary = false) => ({ verb, label: t(key), press, primary });

export class SeatRequests {
  #id;
  #sendAsHost;
  #changed;
  /** @type {Api.Company | undefined} */
  #company;
  /** @type {Api.SeatRequested | null} Ours. It outlasts a reload, and the start of the game. */
  #request;
  /** @type {"offered" | "choosing" | "closed"} */
  #step = "offered";
  #refusal = "";

  /** @param {string} id @param {(command: Command) => Promise<unknown>} sendAsHost
   * @param {() => void} changed there is another status to draw */
  constructor(id, sendAsHost, changed) {
    this.#id = id;
    this.#sendAsHost = sendAsHost;
    this.#changed = changed;
    this.#request = isTelevision ? null : recall(`request.${id}`);
  }

  /** @param {Api.Company} company */
  receive(company) {
    this.#company = company;
    // Whoever has had a seat on this page is told what became of it, and needs no offer.
    if (company.yours.length) this.#step = "closed";
    if (this.#request && !this.#askedIn(company)) attempt(this.#learnTheAnswer(this.#request), () => {});
  }

  /** @param {string} pirate */
  async ask(pirate) {
    if (this.#request) await this.#withdraw(this.#request);
    this.#keep(await transport.askForSeat(this.#id, pirate));
    if (this.#company) this.receive(this.#company);
  }

  /** What waits for this device: a request to answer, or its own.
   * @returns {Status | null} */
  get pending() {
    if (!this.#refusal) return this.#toAnswer() ?? this.#waiting();
    const close = () => this.#tell("");
    return { words: this.#refusal, buttons: [choice("close", "close", close)] };
  }

  /** For an onlooker, who may be a player with a new browser.
   * @returns {Status | null} */
  get offer() {
    if (!this.#company || this.#step === "closed" || isTelevision) return null;
    const inLobby = this.#company.stage === "lobby";
    const people = this.#company.seats.filter(({ bot }) => !bot);
    // Most who come to a lobby are new, so there it takes a seat that somebody has left.
    if (!people.some(({ here }) => !(inLobby && here))) return null;
    const close = choice("watch", inLobby ? "close" : "seat_request.watch", () => this.#goTo("closed"));
    if (this.#step === "offered") {
      const ask = choice("ask", "seat_request.ask", () => this.#goTo("choosing"));
      return { words: t(inLobby ? "seat_request.why_in_lobby" : "seat_request.why"), buttons: [ask, close] };
    }
    const seats = people.map((seat) => ({
      verb: "ask_for",
      label: nameOf(seat),
      pirate: seat.pirate,
      press: () => this.#try(this.ask(seat.pirate)),
    }));
    return { words: t("seat_request.which"), buttons: [...seats, close] };
  }

  /** @returns {Status | null} */
  #toAnswer() {
    const { seats = [], yours = [] } = this.#company ?? {};
    const seat = seats.find(({ request }) => request);
    if (!seat?.request || !yours.some((ours) => seats[ours].host)) return null;
    const { pirate, request: number } = seat;
    const answer = (/** @type {string} */ order) =>
      choice(order, `seat_request.${order}`, () => this.#try(this.#sendAsHost({ order, pirate, number })));
    return {
      words: t(seat.here ? "seat_request.asked_while_here" : "seat_request.asked", { name: nameOf(seat), number }),
      buttons: [{ ...answer("grant"), pirate, primary: !seat.here }, answer("refuse")],
      weighty: true,
    };
  }

  /** @returns {Status | null} */
  #waiting() {
    const [company, request] = [this.#company, this.#request];
    const seat = company && this.#askedIn(company);
    if (!seat || !request) return null;
    const host = company.seats.find(({ host, here }) => host && here);
    const others = company.seats.filter((other) => !other.bot && other !== seat);
    const unanswered = others.some(({ here }) => here) ? "waiting_for_deputy" : "waiting_for_anybody";
    const key = host ? "waiting" : others.length ? unanswered : "nobody_to_ask";
    return {
      words: t(`seat_request.${key}`, { name: nameOf(seat), number: request.number, host: host ? nameOf(host) : "" }),
      buttons: [choice("withdraw", "multiplayer.cancel", () => this.#try(this.#withdraw(request)))],
    };
  }

  /** @param {Api.Company} company */
  #askedIn({ seats }) {
    return seats.find(({ request }) => request === this.#request?.number);
  }

  /** @param {Api.SeatRequested} request */
  async #learnTheAnswer(request) {
    // The news may be older than the request.
    if (this.#askedIn(await transport.company(this.#id))) return;
    const { tokens } = await transport.validTokens(this.#id, [request.token]);
    if (this.#request !== request) return;
    if (!tokens.includes(request.token)) this.#refusal = t("seat_request.refused");
    // The page starts anew, as it does for any link to a seat.
    else location.replace(`${location.pathname}${location.search}#seat=${request.token}`);
    this.#step = "closed";
    this.#keep(null);
  }

  /** @param {Api.SeatRequested} request */
  async #withdraw({ token }) {
    this.#step = "offered";
    this.#keep(null);
    await transport.withdrawRequest(this.#id, token);
  }

  /** @param {Api.SeatRequested | null} request */
  #keep(request) {
    this.#request = request;
    remember(`request.${this.#id}`, request);
    this.#changed();
  }

  /** @param {"choosing" | "closed"} step */
  #goTo(step) {
    this.#step = step;
    this.#changed();
  }

  /** @param {Promise<unknown>} request */
  #try(request) {
    attempt(request, ({ message }) => this.#tell(message));
  }

  /** @param {string} refusal */
  #tell(refusal) {
    this.#refusal = refusal;
    this.#changed();
  }
}

/** Returns what takes each company, and shows its requests in the lobby's own strip.
 * @param {string} id @param {(command: Command) => Promise<unknown>} sendAsHost */
export function lobbySeatRequests(id, sendAsHost) {
  const draw = () => drawStatus(byId("seat-request"), requests.pending ?? requests.offer);
  const requests = new SeatRequests(id, sendAsHost, draw);
  return (/** @type {Api.Company} */ company) => {
    requests.receive(company);
    draw();
  };
}
