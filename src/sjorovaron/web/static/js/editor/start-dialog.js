// What a new draft starts from: empty sea, an island on offer, a generated one, or a file.

import { isSure } from "../lib/confirm-dialog.js";
import { byId, find, html, onClick, onFilePicked } from "../lib/dom.js";
import { newIsland, pictureOfIsland } from "../lib/island-names.js";
import { myIslands } from "../lib/my-islands.js";
import { transport } from "../lib/page-transport.js";
import { attemptInto, press } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { picked } from "../pickers/choices.js";
import { Refusal } from "../transport/refusal.js";
import { blankDraft } from "./work.js";

/** @import { Step, Work } from "./work.js" */

const MOST_FILE_BYTES = 256 * 1024;

/** @param {Work} work */
export function mountStartDialog(work) {
  const [dialog, error] = [find("#start", HTMLDialogElement), byId("start-error")];
  const picker = find("#island-file", HTMLInputElement);

  /** @param {Promise<Step> | Step} coming */
  async function begin(coming) {
    const step = await coming;
    const replaces = work.onlyHere && work.draft.terrain.includes(".");
    if (replaces && !(await isSure(t("editor.replace"), t("editor.replace_yes"), t("editor.replace_note")))) return;
    work.start(step);
    dialog.close();
  }

  byId("my-islands").hidden = !myIslands().length;
  find("#my-islands .choices", HTMLElement).append(...myIslands().map(islandButton));
  onClick("from-sea", () => begin({ draft: blankDraft(), source: "" }));
  for (const choice of dialog.querySelectorAll("button[data-island]"))
    if (choice instanceof HTMLElement)
      choice.addEventListener("click", () => press(choice, error, () => begin(copyOf(choice.dataset.island ?? ""))));
  onClick("from-new", () => press(byId("from-new"), error, () => begin(copyOf(newIsland(picked("island-size"))))));
  onClick("from-file", () => picker.click());
  onFilePicked(picker, (file) => press(byId("from-file"), error, () => begin(opened(file))));
  dialog.addEventListener("close", () => error.replaceChildren());

  // It is taken out of the address, or a reload would start over.
  const wanted = new URLSearchParams(location.search).get("from");
  history.replaceState(null, "", location.pathname);
  if (wanted) attemptInto(error, () => begin(copyOf(wanted))).then((found) => found || dialog.showModal());
  else if (!work.resumed) dialog.showModal();
}

/** @param {import("../lib/my-islands.js").MyIsland} island */
function islandButton({ id, name }) {
  const picture = html("img", { loading: "lazy", alt: "", src: pictureOfIsland(id) });
  const face = html("span", {}, html("span", { class: "painting" }, picture), name);
  return html("button", { type: "button", class: "choice", "data-island": id }, face);
}

/** @param {string} island */
const copyOf = async (island) => opened(new Blob([await transport.islandFile(island)]));

/** @param {Blob} file @returns {Promise<Step>} */
async function opened(file) {
  if (/^image\/|\/pdf$/.test(file.type)) throw new Refusal(t("editor.file_is_picture"), "bad_island");
  if (file.size > MOST_FILE_BYTES) throw new Refusal(t("editor.file_too_large"), "too_large");
  return transport.openDraft(file);
}
