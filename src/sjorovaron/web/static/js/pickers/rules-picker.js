// The presets, and under them each house rule. The presets' numbers come from the engine, through the template.

import { byId, redraw } from "../lib/dom.js";
import { rulesInForce } from "../lib/rules-in-force.js";
import { inputsNamed, pick, picked } from "./choices.js";

/** @typedef {Required<Api.RulesWanted>} Rules */

export class RulesPicker {
  #element = byId("rules-picker");
  /** @type {{ input: HTMLInputElement, rules: Rules }[]} */
  #presets = inputsNamed("preset").map((input) => ({ input, rules: JSON.parse(input.dataset.rules ?? "") }));
  #names = /** @type {(keyof Rules)[]} */ (Object.keys(this.#presets[0].rules));
  #players = 0;

  constructor() {
    this.#element.addEventListener("change", ({ target }) => {
      const preset = this.#presets.find(({ input }) => input === target);
      if (preset) this.rules = preset.rules;
      else this.#describe();
    });
  }

  /** @returns {Rules} */
  get rules() {
    const entries = this.#names.map((name) => [name, JSON.parse(picked(name, this.#element))]);
    return Object.fromEntries(entries);
  }

  /** A rule that is left out, as in what an earlier release has kept, stays as it is.
   * @param {Api.RulesWanted} rules */
  set rules(rules) {
    for (const name of this.#names) pick(name, rules[name], this.#element);
    this.#describe();
  }

  /** What a rule comes to may depend on how many play.
   * @param {number} count */
  set players(count) {
    this.#players = count;
    this.#describe();
  }

  #describe() {
    const { rules } = this;
    for (const preset of this.#presets) {
      preset.input.checked = this.#names.every((name) => preset.rules[name] === rules[name]);
    }
    byId("own-rules").hidden = this.#presets.some(({ input }) => input.checked);
    const changed = rulesInForce(rules, this.#players).flatMap(({ text, usually }) => (usually ? [text] : []));
    redraw(byId("changed-rules"), changed, () => [changed.join(" ")]);
  }
}
