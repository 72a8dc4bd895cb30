// Puts the board on a game's screen, and connects the buttons and keys round it.

import { Board } from "../board/board.js";
import { byId, onClick } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { confirms, isOn, pace, watchPreferences } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { notify } from "./display/notices.js";
import { setUpSmallScreen } from "./small-screen.js";

/** @import { AvailableActions } from "./turn/available-actions.js" */

const TOO_FAR = 0.35; // at this zoom a cell is too small for a finger to mean it
const ZOOM_STEP = 1.35;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] };

/** @param {Api.Layout} layout @param {() => AvailableActions | null | undefined} offer the choices that are open just now */
export function setUpScreen(layout, offer = () => null) {
  setUpSmallScreen();
  const element = byId("board");
  const board = new Board(element, layout, {
    root: address(""),
    pace,
    confirms,
    onCameraMove: ({ keepsWhole }) => byId("whole").setAttribute("aria-pressed", String(keepsWhole)),
    onTap({ cell, point, byFinger }) {
      if (offer()?.tap(board.pieces.seatAt(point))) return;
      if (!cell) return notify(t("cell.sea"));
      if (byFinger && camera.zoom < TOO_FAR && offer()?.verb !== "boat") return camera.locate([layout.cells[cell]]);
      const why = offer()?.explain(cell, board.pieces.seatAt(point));
      notify(why || t(`cell.${layout.kinds[cell]}`, { site: layout.sites[cell] ?? "" }));
    },
  });
  const { camera } = board;
  board.picture.painted.catch(() => notify(t("table.unreachable")));
  watchPreferences(() => element.classList.toggle("still", !isOn("life")));

  onClick("zoom-in", () => camera.magnify(ZOOM_STEP));
  onClick("zoom-out", () => camera.magnify(1 / ZOOM_STEP));
  onClick("whole", () => (camera.keepsWhole ? camera.locate() : camera.showWhole()));
  onClick("locate", () => camera.locate());
  onClick("danger", () => {
    const shown = byId("danger").getAttribute("aria-pressed") !== "true";
    board.marks.showDanger(shown);
    byId("danger").setAttribute("aria-pressed", String(shown));
    notify(shown ? t("table.danger_shown") : "");
  });
  addEventListener("keydown", (event) => {
    const elsewhere =
      event.target instanceof Element && event.target.closest("dialog, select, #log, #chat-panel, #review-seat");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) camera.pan(...arrow);
    // A letter or a sign is no shortcut while the focus is elsewhere on the page (WCAG 2.1.4).
    if ((event.key === "+" || event.key === "-") && !document.activeElement?.closest(".bar, #pirate-cards"))
      byId(event.key === "+" ? "zoom-in" : "zoom-out").click();
  });
  return board;
}
