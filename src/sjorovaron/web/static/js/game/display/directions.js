// Says in words where something is, for those who cannot see the island.

import { t } from "../../lib/words.js";

/** Such as "3 cells north-east".
 * @param {Grid} grid @param {Cell} from @param {Cell} to */
export const directionText = (grid, from, to) =>
  t("where.away", { count: grid.steps(from, to), way: t(`compass.${grid.direction(from, to)}`) });

/** The name of a cell that is more than open ground, or "".
 * @param {Grid} grid @param {Cell} cell */
export function placeName({ layout }, cell) {
  const kind = layout.kinds[cell];
  return layout.sites[cell] ?? (["mortar", "jetty", "jump", "ford"].includes(kind) ? t(`log.place.${kind}`) : "");
}

/** By the nearest site, such as "2 cells west of Parrot Grove".
 * @param {Grid} grid @param {Cell} cell */
export function locationText(grid, cell) {
  if (placeName(grid, cell)) return t("where.at", { place: placeName(grid, cell) });
  const [site] = Object.keys(grid.layout.sites).sort((a, b) => grid.steps(a, cell) - grid.steps(b, cell));
  return t("where.from", { direction: directionText(grid, site, cell), place: grid.layout.sites[site] });
}
