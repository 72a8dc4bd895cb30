// Taking a seat, taking one more for somebody at this device, and changing a seat's name or pirate.

import { recall, remember } from "../device.js";
import { byId, find } from "../dom.js";
import { t } from "../lib/words.js";
import { data } from "../page.js";
import { isTelevision } from "../seating.js";
import { called } from "../talk.js";
import { Signing } from "./signing.js";

/** @import { OwnSeats } from "./own-seats.js" */
/** @import { Signed } from "./signing.js" */

export class Joining {
  #own;
  #join = new Signing(find("#join", HTMLFormElement), (signed) => this.#sitDown(signed));
  #amend = new Signing(find("#amend", HTMLFormElement), (signed) => this.#handIn(signed));
  #papers = find("#papers", HTMLDialogElement);
  /** The pirate of the seat that the dialog changes; none when it adds a player.
   * @type {string | undefined} */
  #amended;
  /** @type {CompanySeat[]} */
  #seats = [];
  #seated = false;

  /** @param {OwnSeats} own */
  constructor(own) {
    this.#own = own;
    this.#blank();
    byId("add-player").addEventListener("click", () => this.amend());
    this.#papers.addEventListener("close", () => {
      // The button that opened it may be gone, as the seat has changed.
      if (!document.activeElement?.closest("main")) byId("muster-title").focus({ preventScroll: true });
    });
  }

  /** @param {CompanyNews} company */
  show({ seats, yours }) {
    if (this.#seated && !yours.length) this.#blank();
    [this.#seats, this.#seated] = [seats, yours.length > 0];
    const outside = !this.#seated && !isTelevision;
    const full = seats.length === data.pirates.length;
    const host = seats.find((seat) => seat.host);
    byId("joining").hidden = !outside || full;
    byId("full").hidden = !outside || !full;
    byId("welcome").textContent = host ? t("lobby.invited", { name: called(host) }) : t("lobby.first");
    if (this.#amended ? !this.#own.tokenOf(this.#amended) : full) this.#papers.close();
    this.#markTaken();
  }

  /** @param {CompanySeat} [seat] */
  amend(seat) {
    this.#amended = seat?.pirate;
    byId("papers-title").textContent = t(seat ? "lobby.change" : "lobby.another");
    this.#amend.fill(seat ?? { name: null }, t(seat ? "lobby.save" : "lobby.join"));
    this.#markTaken();
    this.#papers.showModal();
    if (!seat) this.#amend.focus();
  }

  focus() {
    this.#join.focus();
  }

  #blank() {
    this.#join.fill({ name: recall("name") }, t("lobby.join"));
  }

  #markTaken() {
    const taken = this.#seats.map((seat) => seat.pirate);
    if (!this.#seated) this.#join.mark(taken);
    this.#amend.mark(taken.filter((pirate) => pirate !== this.#amended));
  }

  /** When many join at once, all would ask for the same pirate. So only a real choice is sent.
   * @param {Signed} signed */
  async #sitDown({ name, pirate, picked }) {
    if (!this.#seated) remember("name", name);
    await this.#own.sitDown({ name, pirate: picked ? pirate : undefined });
  }

  /** @param {Signed} signed */
  async #handIn(signed) {
    const { name, pirate } = signed;
    if (this.#amended) {
      const before = this.#seats.find((seat) => seat.pirate === this.#amended);
      await this.#own.order(this.#amended, { order: "change", name, pirate });
      if (before?.name === recall("name")) remember("name", name);
    } else await this.#sitDown(signed);
    this.#papers.close();
  }
}
