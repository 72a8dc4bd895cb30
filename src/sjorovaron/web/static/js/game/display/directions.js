// Says in words where something is, for those who cannot see the island.

import { chart, direction, steps } from "../../board/grid.js";
import { t } from "../../lib/words.js";

/** Such as "3 cells north-east".
 * @param {Cell} from @param {Cell} to */
export const directionText = (from, to) =>
  t("where.away", { count: steps(from, to), way: t(`compass.${direction(from, to)}`) });

/** The name of a cell that is more than open ground, or "".
 * @param {Cell} cell */
export function placeName(cell) {
  const kind = chart.kinds[cell];
  return chart.sites[cell] ?? (["mortar", "jetty", "jump", "ford"].includes(kind) ? t(`log.place.${kind}`) : "");
}

/** By the nearest site, such as "2 cells west from Parrot Grove".
 * @param {Cell} cell */
export function locationText(cell) {
  if (placeName(cell)) return t("where.at", { place: placeName(cell) });
  const [site] = Object.keys(chart.sites).sort((a, b) => steps(a, cell) - steps(b, cell));
  return t("where.from", { direction: directionText(site, cell), place: chart.sites[site] });
}
