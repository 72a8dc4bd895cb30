// The island's name, and each site's name and landmark.

import { clamp } from "../board/geometry.js";
import { byId, redraw, sprite, svg } from "../lib/dom.js";
import { data, language } from "../lib/page.js";
import { inLanguage } from "../lib/words.js";
import { choice, inputsNamed, pick, picked } from "../pickers/choices.js";
import { isStockName, nameFor } from "./landmarks.js";
import { withSite } from "./pieces.js";

/** @type {import("./landmarks.js").Landmarks} */
const landmarks = data.landmarks;

export class NamesPanel {
  #editor;
  #index = 0;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    for (const field of inputsNamed("island-name")) field.addEventListener("input", () => this.#nameIsland(field));
    for (const field of inputsNamed("site-name")) {
      field.addEventListener("input", () => this.#nameSite(field));
      field.addEventListener("blur", () => setTimeout(() => this.#show()));
    }
    byId("sites").addEventListener("change", () => this.pickSite(Number(picked("site"))));
    byId("landmarks").addEventListener("change", () => this.#setLandmark(picked("landmark")));
    editor.onChange(() => this.#show());
    this.#show();
  }

  /** @param {number} index */
  pickSite(index) {
    for (const field of inputsNamed("site-name")) field.blur(); // one that has the focus is not filled
    this.#index = index;
    this.#editor.pointOut([this.#editor.draft.sites[index].cell]);
    this.#show();
    inputsNamed("site-name")[0].scrollIntoView({ block: "center" });
  }

  editSiteName() {
    const [field] = inputsNamed("site-name");
    field.focus({ preventScroll: true });
    field.select();
  }

  /** @param {HTMLInputElement} field */
  #nameIsland(field) {
    const { draft } = this.#editor;
    this.#editor.change({ ...draft, name: renamed(draft.name, field) }, `island ${field.lang}`);
  }

  /** @param {HTMLInputElement} field */
  #nameSite(field) {
    const { draft } = this.#editor;
    const old = draft.sites[this.#index].name;
    // Our name in another language would be another place's.
    const name = renamed(isStockName(landmarks, old) && field.lang === language ? {} : old, field);
    if (!Object.keys(name).length) return;
    this.#editor.change(withSite(draft, this.#index, { name }), `site ${this.#index} ${field.lang}`);
  }

  /** @param {string} landmark */
  #setLandmark(landmark) {
    const { draft } = this.#editor;
    const { name: old } = draft.sites[this.#index];
    const name = isStockName(landmarks, old) ? nameFor(landmarks, landmark, draft.sites) : old;
    this.#editor.change(withSite(draft, this.#index, { landmark, name }));
  }

  #show() {
    const { name, sites } = this.#editor.draft;
    fill("island-name", name);
    this.#index = clamp(this.#index, 0, sites.length - 1);
    byId("no-sites").hidden = sites.length > 0;
    byId("site").hidden = !sites.length;
    const shown = sites.map((site) => [inLanguage(site.name), String(site.landmark)]);
    redraw(byId("sites"), shown, () => shown.map(([words, landmark], index) => siteChoice(index, words, landmark)));
    if (!sites.length) return;
    pick("site", this.#index);
    fill("site-name", sites[this.#index].name);
    for (const input of inputsNamed("landmark")) input.checked = input.value === sites[this.#index].landmark;
  }
}

/** An empty field takes its language away.
 * @param {Names} name @param {HTMLInputElement} field @returns {Names} */
function renamed(name, { lang, value }) {
  const entries = Object.entries({ ...name, [lang.toLowerCase()]: value.trim() });
  return Object.fromEntries(entries.filter(([, words]) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(words)));
}

/** @param {string} fields @param {Names} name */
function fill(fields, name) {
  for (const field of inputsNamed(fields)) {
    if (field !== document.activeElement) field.value = name[field.lang.toLowerCase()] ?? "";
    field.placeholder = name.en ?? Object.values(name)[0] ?? "";
  }
}

/** @param {number} index @param {string} name @param {string} landmark */
function siteChoice(index, name, landmark) {
  const drawing = Object.hasOwn(landmarks, landmark) ? sprite(`island-landmark-${landmark}`) : null;
  const picture = svg(
    "svg",
    { viewBox: "-34 -58 68 68", "aria-hidden": true },
    drawing ?? sprite("island-three-stones"),
  );
  return choice("site", index, picture, name);
}
