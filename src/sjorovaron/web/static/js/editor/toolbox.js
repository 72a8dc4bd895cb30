// The tools to pick from, the brush's size, and the board's size.

import { byId, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { inputsNamed, pick, picked } from "../pickers/choices.js";
import { gridOf } from "./draft.js";
import { NEEDED, piecesOf } from "./pieces.js";
import { LEAST_SIDE, MOST_SIDE, resized } from "./resize.js";
import { countOf, isBrush } from "./tools.js";

/** @import { Tool, ToolName } from "./tools.js" */

/** @returns {Tool} */
export const pickedTool = () => ({
  name: /** @type {ToolName} */ (picked("tool")),
  reach: picked("reach") === "fill" ? "fill" : Number(picked("reach")),
});

/** @param {ToolName} name */
export function pickTool(name) {
  pick("tool", name);
  find("[name=tool]:checked", HTMLElement).scrollIntoView({ block: "nearest", inline: "center" });
  takeUpTool();
}

function takeUpTool() {
  const { name, reach } = pickedTool();
  if (reach === "fill") pick("reach", 1); // or the next tap would flood the island
  byId("tool-help").textContent = t(`editor.help.${name}`);
  for (const input of inputsNamed("reach")) input.disabled = !isBrush(name);
}

/** @param {Editor} editor */
export function mountToolbox(editor) {
  const edges = [...byId("board-size").querySelectorAll("button")].map((button) => ({
    button,
    edge: button.dataset.edge ?? "",
    by: Number(button.dataset.by),
  }));

  /** @param {Draft} draft */
  function show(draft) {
    for (const [kind, needed] of Object.entries(NEEDED)) {
      const count = countOf(draft, /** @type {keyof typeof NEEDED} */ (kind));
      const badge = find(`[data-count=${kind}]`, HTMLElement);
      badge.textContent = `${count}/${needed}`;
      badge.classList.toggle("complete", count === needed);
    }
    const { columns, rows } = gridOf(draft);
    byId("size-now").textContent = `${columns} × ${rows}`;
    for (const { button, edge, by } of edges) {
      const side = (["east", "west"].includes(edge) ? columns : rows) + by;
      button.setAttribute("aria-disabled", String(by > 0 ? side > MOST_SIDE : side < LEAST_SIDE));
    }
  }

  for (const { button, edge, by } of edges)
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") === "true") return;
      const before = piecesOf(editor.draft).length;
      editor.change(resized(editor.draft, { [edge]: by }));
      if (piecesOf(editor.draft).length < before) editor.say(t("editor.cut_off"));
    });
  byId("board-size").addEventListener("toggle", () => byId("board-size").scrollIntoView({ block: "nearest" }));
  for (const input of inputsNamed("tool")) input.addEventListener("change", takeUpTool);
  editor.onChange(show);
  show(editor.draft);
  takeUpTool();
}
