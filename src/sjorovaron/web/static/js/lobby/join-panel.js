// Taking a seat, taking one more for somebody at this device, and changing a seat's name or pirate.

import { byId, find, onClick } from "../lib/dom.js";
import { recall, remember } from "../lib/local-storage.js";
import { data } from "../lib/page.js";
import { nameOf, t } from "../lib/words.js";
import { isTelevision } from "../seats/tokens.js";
import { SeatForm } from "./seat-form.js";

/** @import { SeatFormValues } from "./seat-form.js" */

export class JoinPanel {
  #own;
  #joinForm = new SeatForm(find("#join", HTMLFormElement), (values) => this.#sitDown(values));
  #dialogForm = new SeatForm(find("#change-seat", HTMLFormElement), (values) => this.#submitDialog(values));
  #dialog = find("#seat-dialog", HTMLDialogElement);
  /** The pirate of the seat that the dialog changes; none when it adds a player.
   * @type {string | undefined} */
  #edited;
  /** @type {Api.SeatStatus[]} */
  #seats = [];
  #seated = false;

  /** @param {OwnSeats} own */
  constructor(own) {
    this.#own = own;
    this.#blank();
    onClick("add-player", () => this.openDialog());
    this.#dialog.addEventListener("close", () => {
      // The button that opened it may be gone, as the seat has changed.
      if (!document.activeElement?.closest("main")) byId("lobby-title").focus({ preventScroll: true });
    });
  }

  /** @param {Api.Company} company */
  show({ seats, yours }) {
    if (this.#seated && !yours.length) this.#blank();
    [this.#seats, this.#seated] = [seats, yours.length > 0];
    const outside = !this.#seated && !isTelevision;
    const full = seats.length === data.pirates.length;
    const host = seats.find((seat) => seat.host);
    byId("join-panel").hidden = !outside || full;
    byId("full").hidden = !outside || !full;
    byId("welcome").textContent = host ? t("lobby.invited", { name: nameOf(host) }) : t("lobby.first");
    if (this.#edited ? !this.#own.tokenOf(this.#edited) : full) this.#dialog.close();
    this.#markTaken();
  }

  /** @param {Api.SeatStatus} [seat] */
  openDialog(seat) {
    this.#edited = seat?.pirate;
    byId("seat-dialog-title").textContent = t(seat ? "lobby.change" : "lobby.another");
    this.#dialogForm.fill(seat ?? { name: null }, t(seat ? "lobby.save" : "lobby.join"));
    this.#markTaken();
    this.#dialog.showModal();
    if (!seat) this.#dialogForm.focus();
  }

  focus() {
    this.#joinForm.focus();
  }

  #blank() {
    this.#joinForm.fill({ name: recall("name") }, t("lobby.join"));
  }

  #markTaken() {
    const taken = this.#seats.map((seat) => seat.pirate);
    if (!this.#seated) this.#joinForm.mark(taken);
    this.#dialogForm.mark(taken.filter((pirate) => pirate !== this.#edited));
  }

  /** When many join at once, all would ask for the same pirate. So only a real choice is sent.
   * @param {SeatFormValues} values */
  async #sitDown({ name, pirate, picked }) {
    if (!this.#seated) remember("name", name);
    await this.#own.sitDown({ name, pirate: picked ? pirate : undefined });
  }

  /** @param {SeatFormValues} values */
  async #submitDialog(values) {
    const { name, pirate } = values;
    if (this.#edited) {
      const before = this.#seats.find((seat) => seat.pirate === this.#edited);
      await this.#own.send(this.#edited, { order: "change", name, pirate });
      if (before?.name === recall("name")) remember("name", name);
    } else await this.#sitDown(values);
    this.#dialog.close();
  }
}
