// The editor's page: puts its parts together.

import { Checklist } from "../editor/checklist.js";
import { terrainAt } from "../editor/draft.js";
import { Follower } from "../editor/follower.js";
import { listenToKeys } from "../editor/keyboard.js";
import { NamesPanel } from "../editor/names-panel.js";
import { mountOutputs } from "../editor/outputs.js";
import { mount as mountPhoto } from "../editor/photo/panel.js";
import { pieceAt } from "../editor/pieces.js";
import { listenToPointers } from "../editor/pointers.js";
import { mountStartDialog } from "../editor/start-dialog.js";
import { Stylus } from "../editor/stylus.js";
import { currentTab, showTab } from "../editor/tabs.js";
import { mountToolbox, pickedTool, pickTool } from "../editor/toolbox.js";
import { mount as mountTrial } from "../editor/trial/panel.js";
import { View } from "../editor/view.js";
import { Work } from "../editor/work.js";
import { byId, onClick } from "../lib/dom.js";
import { data } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { inLanguage, t } from "../lib/words.js";

const NOTICE_MS = 5000;
/** @type {Record<string, import("../editor/tools.js").ToolName | undefined>} */
const TOOL_THAT_MENDS = {
  no_land: "land",
  no_river: "river",
  no_arrow: "river",
  no_jetty: "jetty",
  no_launch: "jetty",
  no_mortar: "mortar",
  too_few_boats: "boat",
  too_few_sites: "site",
};

const work = new Work(() => say(t("editor.not_saved")));
const view = new View(work.draft);
const painter = new Follower(transport.paintDraft, (picture, draft) => view.showPainting(picture, draft), say);
const checklist = new Checklist(view, goToMend, say);
const stylus = new Stylus(work, view, data.landmarks, toolInHand, explainIdleStroke);

/** @type {Editor} */
const editor = {
  get draft() {
    return work.draft;
  },
  change: work.change,
  onChange: work.onChange,
  onStart: work.onStart,
  pointOut: (cells) => view.pointOut(cells),
  say,
  view,
  async requireSound() {
    if (await checklist.check(work.draft)) return true;
    say(t("editor.not_ready"));
    byId("checklist").scrollIntoView({ block: "nearest" });
    return false;
  },
};

const names = new NamesPanel(editor);
mountToolbox(editor);
mountPhoto(editor, byId("photo-panel"));
mountTrial(editor, byId("trial-panel"));
mountOutputs(editor, work);
listenToPointers(byId("viewport"), view.camera, stylus, (cell) => tellOfCell(checklist.faultAt(cell)));
listenToKeys(byId("viewport"), view.camera, stylus, describeCell);
work.onChange(follow);
follow(work.draft);
mountStartDialog(work);

onClick("undo", () => work.go(-1));
onClick("redo", () => work.go(1));
onClick("zoom-in", () => view.camera.magnify(1.4));
onClick("zoom-out", () => view.camera.magnify(1 / 1.4));
onClick("show-whole", view.showWhole);
addEventListener("keydown", (event) => {
  const way = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
  if (!way || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open], .text-field:focus")) return;
  event.preventDefault();
  work.go(way < 0 ? -1 : 1);
});

/** @param {Draft} draft */
function follow(draft) {
  for (const [id, can] of Object.entries(work.can)) byId(id).setAttribute("aria-disabled", String(!can));
  byId("island-title").textContent = inLanguage(draft.name) ?? t("editor.title");
  tellOfCell("");
  checklist.check(draft);
  painter.follow(draft);
}

/** Nothing is painted by accident from a tab that shows no tools.
 * @returns {import("../editor/tools.js").Tool} */
function toolInHand() {
  return currentTab() === "draw" ? pickedTool() : { name: "move", reach: 0 };
}

/** @param {Cell[]} path */
function explainIdleStroke([cell]) {
  const [{ name }, piece] = [toolInHand(), pieceAt(work.draft, cell)];
  if (piece?.kind === "site" && ["move", "site"].includes(name)) {
    showTab("names");
    names.pickSite(piece.index);
    names.editSiteName();
  } else if (["boat", "site"].includes(name) && !piece) say(t(`editor.all_placed.${name}`));
  else if (["river", "jump", "ford"].includes(name) && !piece) say(t(`editor.help.${name}`));
}

/** @param {Api.FaultShown} fault */
function goToMend({ code }) {
  const tool = TOOL_THAT_MENDS[code];
  if (code === "no_name") {
    showTab("names");
    byId("names-panel").querySelector("input")?.focus();
  } else if (tool) {
    showTab("draw");
    pickTool(tool);
  }
}

/** @param {Cell} cell */
function describeCell(cell) {
  const kind = pieceAt(work.draft, cell)?.kind;
  const piece = kind && t(kind === "end" || kind === "fall" ? `editor.${kind}` : `editor.tool.${kind}`);
  const what = [t(`editor.tool.${terrainAt(work.draft, cell)}`), piece].filter(Boolean).join(", ");
  tellOfCell(`${cell}: ${what}. ${checklist.faultAt(cell) || t(stylus.isDown ? "editor.dragging" : "editor.keys")}`);
}

/** @param {string} words */
function tellOfCell(words) {
  if (byId("cell-note").textContent !== words) byId("cell-note").textContent = words;
}

/** @param {string} words */
function say(words) {
  const shown = document.createTextNode(words);
  byId("notice").replaceChildren(shown);
  setTimeout(() => shown.remove(), NOTICE_MS);
}
