// Lays the island out on the page, and answers taps on it.

import { drawAmbience } from "../board/ambience.js";
import { camera } from "../board/camera.js";
import { listenForGestures } from "../board/gestures.js";
import { cellAt, centre, chart, distance } from "../board/grid.js";
import { tapMark } from "../board/marks.js";
import { paintIsland } from "../board/picture.js";
import { byId } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { notify } from "./turn/action-bar.js";

/** @import { GameController } from "./controller.js" */

const TOO_FAR = 0.35; // at this zoom a cell is too small for a finger to mean it

/** @param {() => GameController | undefined} controller */
export function layOutIsland(controller) {
  listenForGestures((point, target, byFinger) => {
    if (tapMark(target, byFinger)) return;
    const boat = Object.entries(chart.boats).find(([, [x, y]]) => distance([x, y], point) < 20);
    const cell = boat?.[0] ?? cellAt(point);
    if (!cell) return notify(t("cell.sea"));
    const { offer, pieces } = controller() ?? {};
    if (byFinger && camera.zoom < TOO_FAR && offer?.verb !== "boat") return camera.locate([centre(cell)]);
    const why = pieces && offer?.explain(cell, pieces.seatAt(point));
    notify(why || t(`cell.${chart.kinds[cell]}`, { site: chart.sites[cell] ?? "" }));
  });
  byId("danger").addEventListener("click", () =>
    notify(byId("danger").matches("[aria-pressed=true]") ? t("table.danger_shown") : ""),
  );
  paintIsland().then(drawAmbience, () => notify(t("table.unreachable")));
}
