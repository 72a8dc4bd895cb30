// A form for a name and a pirate, which follows who is taken without touching what is being typed.

import { find } from "../lib/dom.js";
import { press } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";

/** `picked` says whether he chose the pirate himself, or only let the first free one stand.
 * @typedef {{ name: string | null, pirate: string, picked: boolean }} SeatFormValues */

export class SeatForm {
  #name;
  #radios;
  #story;
  #error;
  #button;
  #picked = false;

  /** @param {HTMLFormElement} form @param {(values: SeatFormValues) => Promise<unknown>} send */
  constructor(form, send) {
    this.#name = find("[name=name]", HTMLInputElement, form);
    this.#radios = [...form.querySelectorAll("input")].filter((input) => input.type === "radio");
    this.#story = find(".story", HTMLElement, form);
    this.#error = find(".error", HTMLElement, form);
    this.#button = find("button", HTMLButtonElement, form);
    for (const radio of this.#radios) {
      radio.addEventListener("click", () => {
        this.#picked = true;
        this.#error.textContent = "";
        this.#describe();
      });
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const values = { name: this.#name.value.trim() || null, pirate: this.#chosen?.value ?? "", picked: this.#picked };
      press(this.#button, this.#error, () => send(values));
    });
  }

  /** @param {{ name: string | null, pirate?: string }} seat @param {string} call the button's words */
  fill({ name, pirate }, call) {
    this.#name.value = name ?? "";
    for (const radio of this.#radios) radio.checked = radio.value === pirate;
    this.#picked = Boolean(pirate);
    this.#error.textContent = "";
    this.#button.textContent = call;
  }

  /** @param {string[]} taken */
  mark(taken) {
    const was = this.#chosen;
    const hadFocus = was === document.activeElement;
    for (const radio of this.#radios) {
      radio.disabled = taken.includes(radio.value);
      find("small", HTMLElement, radio.parentElement ?? radio).hidden = !radio.disabled;
    }
    const free = this.#radios.find((radio) => !radio.disabled);
    // While his own request is on its way, the pirate may well have been taken by himself.
    if (free && (!was || was.disabled) && !this.#button.hasAttribute("aria-busy")) {
      if (was && this.#picked) this.#error.textContent = t("lobby.just_taken", { name: t(`pirate.${was.value}.name`) });
      [free.checked, this.#picked] = [true, false];
      if (hadFocus) free.focus();
    }
    this.#describe();
  }

  focus() {
    this.#name.focus();
  }

  get #chosen() {
    return this.#radios.find((radio) => radio.checked);
  }

  #describe() {
    const pirate = this.#chosen?.value;
    if (!pirate) return;
    this.#story.textContent = t(`pirate.${pirate}.story`);
    this.#name.placeholder = t("lobby.name_hint", { name: t(`pirate.${pirate}.name`) });
  }
}
