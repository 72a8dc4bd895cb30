// The table's settings: island, clock, chat and rules. The host has controls for them, and the others read them.

import { clockLengths, clockWords } from "../lib/clock-lengths.js";
import { byId, find, html, redraw } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { attemptInto } from "../lib/refusal-handling.js";
import { inLanguage, t } from "../lib/words.js";

export class SettingsForm {
  #own;
  #form = find("#table-settings", HTMLFormElement);
  #island = this.#select("island");
  #clock = this.#select("clock");
  #hitFaces = this.#select("hit_faces");
  #lethal = this.#select("lethal");
  #hints = this.#select("hints");
  #freeTalk = find("[name=free_talk]", HTMLInputElement, this.#form);
  #drawLots = find("[name=draw_lots]", HTMLInputElement, this.#form);
  /** @type {Api.Company | undefined} */
  #company;
  /** Changes go one at a time, so that the last one made is the one that stands. */
  #sent = Promise.resolve();
  #unanswered = 0;

  /** @param {OwnSeats} own */
  constructor(own) {
    this.#own = own;
    this.#form.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      const command = { order: "terms", ...this.#changeOf(target) };
      this.#unanswered += 1;
      this.#sent = this.#sent.then(async () => {
        const taken = await attemptInto(byId("settings-error"), () => own.sendAsHost(command));
        this.#unanswered -= 1;
        if (!taken && this.#company) this.#setControls(this.#company);
      });
    });
  }

  /** @param {Api.Company} company */
  show(company) {
    const changed = !this.#company || JSON.stringify(summary(company)) !== JSON.stringify(summary(this.#company));
    this.#company = company;
    if (changed && !this.#unanswered) this.#setControls(company);
    this.#form.hidden = !this.#own.isHost;
    byId("settings-summary").hidden = this.#own.isHost;
    byId("clock-note").textContent = t(company.clock ? "lobby.clock_note" : "lobby.no_clock_note");
    redraw(byId("settings-summary"), summary(company), () =>
      summary(company).map(([setting, value]) => html("div", {}, html("dt", {}, setting), html("dd", {}, value))),
    );
    const islandPicture = find("#island-picture", HTMLImageElement);
    if (islandPicture.src !== address(company.picture).href) islandPicture.src = address(company.picture).href;
    islandPicture.hidden = false;
  }

  /** @param {string} name */
  #select(name) {
    return find(`[name=${name}]`, HTMLSelectElement, this.#form);
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control */
  #changeOf(control) {
    if (control instanceof HTMLInputElement) return { [control.name]: control.checked };
    if (control === this.#island) return { island: control.value };
    if (control === this.#clock || control === this.#hints) return { [control.name]: JSON.parse(control.value) };
    return { rules: { hit_faces: Number(this.#hitFaces.value), lethal: JSON.parse(this.#lethal.value) } };
  }

  /** @param {Api.Company} company */
  #setControls({ picture, clock, rules, free_talk, draw_lots, hints }) {
    const islands = [...this.#island.selectedOptions, ...this.#island.options];
    this.#island.value = islands.find((option) => option.dataset.picture === picture)?.value ?? "";
    const clocks = clockLengths(clock);
    redraw(this.#clock, clocks, () => clocks.map((value) => html("option", { value: `${value}` }, clockWords(value))));
    this.#clock.value = String(clock);
    this.#hitFaces.value = String(rules.hit_faces);
    this.#lethal.value = String(rules.lethal);
    this.#hints.value = String(hints);
    this.#freeTalk.checked = free_talk;
    this.#drawLots.checked = draw_lots;
  }
}

/** @param {Api.Company} company */
function summary({ island, clock, rules, free_talk, draw_lots, hints }) {
  const { hit_faces: count, lethal } = /** @type {Required<Api.RulesWanted>} */ (rules);
  const when = (/** @type {boolean | null} */ setting) => (setting === null ? "auto" : setting ? "on" : "off");
  return [
    [t("set_up.island"), inLanguage(island)],
    [t("lobby.clock"), clockWords(clock)],
    [t("lobby.chat"), t(free_talk ? "lobby.any_words" : "lobby.phrases_only")],
    [t("lobby.order"), t(draw_lots ? "lobby.by_lot" : "lobby.as_listed")],
    [t("set_up.hit_faces"), t("set_up.faces", { count })],
    [t("set_up.lethal"), t(`set_up.lethal_${when(lethal)}`)],
    [t("set_up.hints"), t(`set_up.hints_${when(hints)}`)],
  ];
}
