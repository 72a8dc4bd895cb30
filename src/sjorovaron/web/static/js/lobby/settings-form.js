// The table's settings: island, rules, clock and chat. The host has pictures to tap, and the others read them.

import { clockLengths, clockWords } from "../lib/clock-lengths.js";
import { byId, find, html, redraw } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { attemptInto } from "../lib/refusal-handling.js";
import { ruleItems } from "../lib/rules-in-force.js";
import { inLanguage, t } from "../lib/words.js";
import { choice, pick, picked } from "../pickers/choices.js";
import { IslandPicker } from "../pickers/island-picker.js";
import { RulesPicker } from "../pickers/rules-picker.js";

export class SettingsForm {
  #own;
  #form = byId("table-settings");
  #rulesPicker = new RulesPicker();
  #islandPicker = new IslandPicker();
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
      if (!(target instanceof HTMLInputElement)) return;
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
    const changed = !this.#company || settingsOf(company) !== settingsOf(this.#company);
    this.#company = company;
    if (changed && !this.#unanswered) this.#setControls(company);
    this.#rulesPicker.players = company.seats.length;
    this.#form.hidden = !this.#own.isHost;
    byId("settings-summary").hidden = this.#own.isHost;
    byId("clock-note").textContent = t(company.clock ? "lobby.clock_note" : "lobby.no_clock_note");
    drawSummary(company);
    const islandPicture = find("#island-picture", HTMLImageElement);
    if (islandPicture.src !== address(company.picture).href) islandPicture.src = address(company.picture).href;
    islandPicture.hidden = false;
  }

  /** @param {HTMLInputElement} control */
  #changeOf({ type, name, value, checked }) {
    if (type === "checkbox") return { [name]: checked };
    if (name.startsWith("island")) return { island: picked("island") };
    if (name === "clock" || name === "hints") return { [name]: JSON.parse(value) };
    return { rules: this.#rulesPicker.rules };
  }

  /** @param {Api.Company} company */
  #setControls({ island, picture, clock, rules, free_talk, draw_lots, hints }) {
    this.#islandPicker.show(picture, inLanguage(island));
    const clocks = clockLengths(clock);
    redraw(byId("clocks"), clocks, () => clocks.map((seconds) => choice("clock", seconds, clockWords(seconds))));
    pick("clock", clock);
    pick("hints", hints);
    this.#rulesPicker.rules = rules;
    this.#freeTalk.checked = free_talk;
    this.#drawLots.checked = draw_lots;
  }
}

/** @param {Api.Company} company */
const settingsOf = ({ picture, clock, rules, free_talk, draw_lots, hints }) =>
  JSON.stringify([picture, clock, rules, free_talk, draw_lots, hints]);

/** @param {Api.Company} company */
function drawSummary({ island, clock, rules, free_talk, draw_lots, hints, seats }) {
  const lines = [
    [t("set_up.island"), inLanguage(island)],
    [t("lobby.clock"), clockWords(clock)],
    [t("lobby.chat"), t(free_talk ? "lobby.any_words" : "lobby.phrases_only")],
    [t("lobby.order"), t(draw_lots ? "lobby.by_lot" : "lobby.as_listed")],
    [t("set_up.hints"), t(`set_up.hints_${hints === null ? "auto" : hints ? "on" : "off"}`)],
  ];
  redraw(byId("settings-list"), lines, () =>
    lines.map(([setting, value]) => html("div", {}, html("dt", {}, setting), html("dd", {}, value))),
  );
  redraw(byId("rules-in-force"), [rules, seats.length], () => ruleItems(rules, seats.length));
}
