// The set-up's crew: which pirates come along, who plays each, and in what order.

import { arrange, byId, find } from "../lib/dom.js";
import { hasCharacter } from "../lib/levels.js";
import { t } from "../lib/words.js";
import { inputsNamed, pick, picked } from "../pickers/choices.js";
import { showOnJetty } from "../pickers/jetty.js";

const MIN_SEATS = 2;

export class CrewPicker {
  #list = byId("seats");
  #lots = find("[name=draw_lots]", HTMLInputElement);
  #boxes = inputsNamed("aboard");
  /** Every pirate has a row, which keeps its name and level while it is out of the list. */
  #rows = new Map(this.#boxes.map(({ value }) => [value, new SeatRow(value, this.#list)]));
  /** @type {SeatRow[]} */
  #aboard = [];
  #changed;

  /** @param {Api.SeatShown[]} seats @param {(count: number) => void} changed */
  constructor(seats, changed) {
    this.#changed = changed;
    for (const box of this.#boxes) this.#listen(box, this.#row(box.value));
    this.#lots.addEventListener("change", () => this.#draw());
    this.#aboard = seats.map((seat) => this.#row(seat.pirate).fill(seat));
    this.#draw();
  }

  get seats() {
    return this.#aboard.map((row) => row.seat);
  }

  /** @param {string} pirate */
  #row(pirate) {
    return /** @type {SeatRow} */ (this.#rows.get(pirate));
  }

  /** @param {HTMLInputElement} box @param {SeatRow} row */
  #listen(box, row) {
    box.addEventListener("change", () => this.#toggle(row));
    row.remove.addEventListener("click", () => {
      box.focus({ preventScroll: true });
      this.#toggle(row);
    });
    row.earlier.addEventListener("click", () => {
      const index = this.#aboard.indexOf(row);
      this.#aboard.splice(index - 1, 0, ...this.#aboard.splice(index, 1));
      this.#draw();
      (index > 1 ? row.earlier : row.pickedPlayer).focus();
    });
  }

  /** @param {SeatRow} row */
  #toggle(row) {
    const wanted = this.#aboard.includes(row) ? this.#aboard.filter((each) => each !== row) : [...this.#aboard, row];
    const tooFew = wanted.length < MIN_SEATS;
    if (!tooFew) this.#aboard = wanted;
    byId("crew-error").textContent = tooFew ? t("set_up.too_few") : "";
    if (tooFew) byId("crew-error").scrollIntoView({ block: "nearest" });
    this.#draw();
  }

  #draw() {
    const pirates = this.#aboard.map((row) => row.pirate);
    for (const box of this.#boxes) box.checked = pirates.includes(box.value);
    showOnJetty(pirates);
    for (const [index, row] of this.#aboard.entries()) {
      row.earlier.hidden = this.#lots.checked;
      row.earlier.disabled = index === 0;
    }
    arrange(
      this.#list,
      this.#aboard.map((row) => row.element),
    );
    this.#changed(pirates.length);
  }
}

class SeatRow {
  #name;
  #style;
  #group;

  /** @param {string} pirate @param {HTMLElement} list */
  constructor(pirate, list) {
    this.pirate = pirate;
    this.element = find(`.seat[data-pirate=${pirate}]`, HTMLElement, list);
    this.earlier = find(".earlier", HTMLButtonElement, this.element);
    this.remove = find(".remove", HTMLButtonElement, this.element);
    this.#name = find(".text-field", HTMLInputElement, this.element);
    this.#style = find(".style", HTMLElement, this.element);
    this.#group = `player-${pirate}`;
    this.element.addEventListener("change", () => this.#showName());
    this.#name.addEventListener("keydown", ({ key, isComposing }) => {
      // Enter only ends the typing, which puts a phone's keyboard away.
      if (key === "Enter" && !isComposing) this.pickedPlayer.focus();
    });
    this.fill({ name: null, bot: "deckhand" });
  }

  /** @param {Omit<Api.SeatShown, "pirate">} seat */
  fill({ name, bot }) {
    pick(this.#group, bot ?? "", this.element);
    this.#name.value = name ?? "";
    this.#showName();
    return this;
  }

  /** @returns {Api.SeatShown} */
  get seat() {
    const bot = picked(this.#group, this.element) || null;
    return { pirate: this.pirate, name: bot ? null : this.#name.value, bot };
  }

  get pickedPlayer() {
    return find(":checked", HTMLInputElement, this.element);
  }

  #showName() {
    this.#name.hidden = Boolean(this.seat.bot);
    this.#style.hidden = !hasCharacter(this.seat);
  }
}
