// The island's picker: those on offer, a newly generated one, and those that this browser has made or opened.

import { byId, find, html } from "../lib/dom.js";
import { generatedSize, islandOfPicture, newIsland, pictureOfIsland } from "../lib/island-names.js";
import { forgetIsland, myIslands } from "../lib/my-islands.js";
import { address, staticSite } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { attempt } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { inputsNamed, pick, picked } from "./choices.js";

export class IslandPicker {
  #new = find("#new-island", HTMLInputElement);
  #picture = find("#new-island + span img", HTMLImageElement);
  #mine = find("#my-islands", HTMLDetailsElement);

  constructor() {
    const mine = staticSite ? [] : myIslands();
    this.#mine.hidden = !mine.length;
    find(".choices", HTMLElement, this.#mine).append(...mine.map(myIsland));
    // Before the change reaches whoever reads what is picked.
    byId("island-picker").addEventListener("change", ({ target }) => {
      const otherSize = target instanceof HTMLInputElement && target.name === "island-size";
      if (otherSize || (this.#new.checked && !this.#new.value)) this.#generate();
      this.#showTools();
    });
    byId("another-island").addEventListener("click", () => {
      this.#generate();
      this.#new.dispatchEvent(new Event("change", { bubbles: true }));
    });
    this.#picture.addEventListener("load", () => this.#arrived());
    this.#picture.addEventListener("error", () => {
      this.#picture.hidden = true;
      byId("new-island-name").textContent = t("set_up.island_did_not_come");
    });
  }

  /** As the set-up was last used. Whoever took a new island then is given another.
   * @param {string} island */
  pickAgain(island) {
    pick("island", island);
    const size = generatedSize(island);
    if (size && picked("island") !== island) {
      pick("island-size", size);
      this.#generate();
    }
    this.#showTools();
  }

  /** The lobby's island. One that is not listed is shown as the new one.
   * @param {string} picture @param {string} name */
  show(picture, name) {
    // Two islands on offer may be copies, with one picture. Then the one that was tapped stays picked.
    const alike = inputsNamed("island").filter((input) => input.dataset.picture === picture);
    const tapped = inputsNamed("island").find((input) => input.checked && generatedSize(input.value));
    const island = alike.find((input) => input.checked) ?? alike[0] ?? tapped;
    if (island) island.checked = true;
    else this.#offer(islandOfPicture(picture), name);
    this.#showTools();
  }

  #generate = () => this.#offer(newIsland(picked("island-size")), "");

  /** @param {string} island @param {string} name */
  #offer(island, name) {
    Object.assign(this.#new, { value: island, checked: true });
    Object.assign(this.#picture, { src: address(pictureOfIsland(island)).href, hidden: false, className: "" });
    byId("new-island-name").textContent = name;
  }

  async #arrived() {
    const island = this.#new.value;
    this.#picture.className = "arrived";
    const named = transport.islandSummary(island).then(({ name }) => {
      if (island === this.#new.value) byId("new-island-name").textContent = name;
    });
    await attempt(named, () => {}); // the picture will do without a name
  }

  #showTools() {
    byId("new-island-tools").hidden = !this.#new.checked;
    if (this.#mine.querySelector(":checked")) this.#mine.open = true;
  }
}

/** @param {import("../lib/my-islands.js").MyIsland} island */
function myIsland({ id, name }) {
  const path = pictureOfIsland(id);
  const picture = html("img", { loading: "lazy", alt: "", src: address(path).href });
  const input = html("input", { type: "radio", name: "island", value: id, autocomplete: "off", "data-picture": path });
  const choice = html("label", { class: "choice" }, input);
  choice.append(html("span", {}, html("span", { class: "painting" }, picture), name));
  picture.addEventListener("error", () =>
    attempt(transport.islandSummary(id), ({ code }) => {
      if (code !== "no_such_island") return;
      forgetIsland(id);
      input.disabled = true;
    }),
  );
  return choice;
}
