// The seats that this device holds in a lobby, and the commands that it sends for them.

import { tokensOf } from "../lib/local-storage.js";
import { transport } from "../lib/page-transport.js";
import { nameOf, t } from "../lib/words.js";
import { addToken, isTelevision, keepSeats } from "../seats/tokens.js";

export class OwnSeats {
  #id;
  #page;
  /** Those of the present connection, in the order of the news's `seats`. */
  tokens;
  /** @type {Promise<unknown> | undefined} */
  seating;
  /** @type {Api.SeatStatus[]} */
  #seats = [];
  /** @type {Map<string, string>} */
  #tokenOfPirate = new Map();
  /** @type {((value?: unknown) => void)[]} */
  #awaitingNews = [];

  /** @param {string} id @param {string[]} tokens
   * @param {{ changed: () => void, warn: (words: string) => void }} page `changed`: there are new tokens */
  constructor(id, tokens, page) {
    this.#id = id;
    this.tokens = tokens;
    this.#page = page;
    addEventListener("storage", () => {
      // Another tab may have taken a seat.
      const stored = isTelevision ? [] : tokensOf(id);
      if (stored.every((token) => this.tokens.includes(token))) return;
      this.#hold([...new Set([...this.#tokenOfPirate.values(), ...stored])]);
    });
  }

  /** @param {Api.News} news @param {Api.ChatLine[]} messages the new ones */
  receive({ seats, company }, messages) {
    const before = this.#tokenOfPirate;
    this.#seats = company?.seats ?? this.#seats;
    this.#tokenOfPirate = new Map(
      seats.flatMap((seat, index) => (seat === null ? [] : [[this.#seats[seat].pirate, this.tokens[index]]])),
    );
    if (seats.includes(null)) keepSeats(this.#id, this.tokens, seats);
    for (const resolve of this.#awaitingNews.splice(0)) resolve();
    for (const { kind, who, whom } of messages) {
      const pirate = (whom ?? who)?.pirate ?? "";
      if (!before.has(pirate) || this.#tokenOfPirate.has(pirate)) continue;
      if (kind === "freed" && who && whom) this.#page.warn(t("lobby.freed", { who: nameOf(who), whom: nameOf(whom) }));
      else if (kind === "reissued" || kind === "claimed") this.#page.warn(t("seating.lost"));
    }
  }

  get isHost() {
    return Boolean(this.hostToken);
  }

  /** Empty unless a seat of this device has the host's powers. */
  get hostToken() {
    return this.#seats.map((seat) => seat.host && this.#tokenOfPirate.get(seat.pirate)).find(Boolean) || "";
  }

  /** @param {string} pirate */
  tokenOf = (pirate) => this.#tokenOfPirate.get(pirate) ?? "";

  /** @param {number} seat */
  pirateAt = (seat) => this.#seats[seat]?.pirate;

  /** @param {string} pirate @param {Command} command */
  send = (pirate, command) => transport.command(this.#id, this.tokenOf(pirate), command);

  /** @param {Command} command */
  sendAsHost = (command) => transport.command(this.#id, this.hostToken, command);

  /** @param {{ name: string | null, pirate?: string }} seat */
  async sitDown(seat) {
    this.seating = transport.takeSeat(this.#id, seat).then(async ({ token }) => {
      this.#page.warn("");
      this.#hold(await addToken(this.#id, [...this.#tokenOfPirate.values()], token));
    });
    await this.seating;
    // Until the page shows his seat, another press would take a second one.
    await new Promise((resolve) => this.#awaitingNews.push(resolve));
  }

  /** @param {string[]} tokens */
  #hold(tokens) {
    this.tokens = tokens;
    this.#page.changed();
  }
}
