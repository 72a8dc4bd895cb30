// What is wrong with the draft and what it lacks: in a list, and on the cells concerned.

import { button, byId, html, icon, redraw } from "../lib/dom.js";
import { language } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { t } from "../lib/words.js";
import { Follower } from "./follower.js";

/** @import { View } from "./view.js" */

export class Checklist {
  /** @type {Api.DraftChecked} */
  #found = { missing: [], wrong: [] };
  #follower;
  #view;
  #mend;

  /** @param {View} view @param {(fault: Api.FaultShown) => void} mend takes the reader to the tool for it
   * @param {(words: string) => void} failed */
  constructor(view, mend, failed) {
    this.#view = view;
    this.#mend = mend;
    this.#follower = new Follower(transport.checkDraft, (found) => this.#show(found), failed);
  }

  /** Resolves to whether it is known to be sound.
   * @param {Draft} draft */
  async check(draft) {
    return (await this.#follower.follow(draft)) && !this.#found.missing.length && !this.#found.wrong.length;
  }

  /** In words, or "".
   * @param {Cell | null} cell */
  faultAt(cell) {
    const fault = this.#found.wrong.find(({ cells }) => cell && cells.includes(cell));
    return fault ? `${sentence(fault.text)} ${fault.advice ?? ""}` : "";
  }

  /** @param {Api.DraftChecked} found */
  #show(found) {
    this.#found = found;
    const [wrong, missing] = [merged(found.wrong), found.missing];
    const count = wrong.length + missing.length;
    this.#view.showFaults(wrong.flatMap(({ cells }) => cells));
    byId("checklist-title").textContent = count ? t("editor.to_do", { count }) : t("editor.ready");
    byId("checklist").dataset.sound = String(!count);
    byId("finish").hidden = !count;
    byId("left-to-do").textContent = String(count);
    redraw(byId("faults"), found, () => [
      ...wrong.map((fault) => this.#item(fault, "wrong", "danger")),
      ...missing.map((fault) => this.#item(fault, "missing", "plus")),
    ]);
  }

  /** @param {Api.FaultShown} fault @param {string} kind @param {string} picture */
  #item(fault, kind, picture) {
    const words = html("span", {}, html("b", {}, sentence(fault.text)), " ", fault.advice);
    const show = () => {
      this.#view.pointOut(fault.cells);
      this.#mend(fault);
    };
    return html("li", { class: kind, "data-code": fault.code }, button({}, show, icon(picture), words));
  }
}

/** The same fault on many cells is one thing to mend.
 * @param {Api.FaultShown[]} faults */
function merged(faults) {
  /** @type {Map<string, Api.FaultShown>} */
  const byText = new Map();
  for (const fault of faults)
    byText.set(fault.text, { ...fault, cells: [...(byText.get(fault.text)?.cells ?? []), ...fault.cells] });
  return [...byText.values()];
}

/** @param {string} text */
const sentence = (text) => `${text[0].toLocaleUpperCase(language)}${text.slice(1)}.`;
