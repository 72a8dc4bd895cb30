// A choice that the captain would make, in one sentence and on the board. The review shows a better move in the same way.

import { path } from "../board/effects.js";
import { above, distance, hexagon } from "../board/geometry.js";
import { svg } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** No cross for a mistake, since that marks the site. */
const SIGNS = {
  advised: () => [svg("path", { d: "M0-15l4.4 9.4 10.3 1.3-7.6 7.1 2 10.2L0 8l-9.1 5 2-10.2-7.6-7.1 10.3-1.3z" })],
  mistaken: () => [svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 4 }), svg("text", { y: 7 }, "?")],
};

/** @param {Api.Choice} choice @param {Api.Reason} reason @param {Players} players @param {Grid} grid */
export function adviceText({ verb, target = null }, { key, seat = null, cell, count }, players, grid) {
  const name = (/** @type {number | null} */ who) => (who === null ? "" : players.name(who));
  return t("hint.sentence", {
    advice: t(`hint.advice.${verb}`, { whom: name(target) }),
    reason: t(`hint.reason.${key}`, { name: name(seat), site: grid.layout.sites[cell ?? ""] ?? "", count: count ?? 0 }),
  });
}

/** Draws the way there and a sign at its end, and returns the points that it covers.
 * Neither takes a tap, so what is marked beneath them can still be chosen.
 * @param {Board} board @param {Api.Choice} choice @param {Api.GameState} state @param {keyof typeof SIGNS} kind */
export function drawAdvice(board, { verb, cell, route }, state, kind) {
  const { grid, layer } = board;
  const here = state.pirates[state.turn].at;
  const way = [...(here ? [here] : []), ...(route ?? (cell ? [cell] : []))].map(grid.centre);
  if (!cell) return way;
  const at = grid.centre(cell);
  // Where a figure stands, the sign goes beside his head, so as not to hide him.
  const taken = state.pirates.some((pirate) => pirate.at && !distance(grid.centre(pirate.at), at));
  const sign = svg("g", { class: "move-sign", transform: taken && "translate(22 -36)" }, ...SIGNS[kind]());
  const place = { class: kind, transform: `translate(${at})`, "data-cell": cell };
  const ring = svg("path", { class: "ring", d: hexagon(grid.layout.radius - 2), transform: place.transform });
  const line = way.length > 1 && path(verb === "shoot" ? way.map((end) => above(end, 12)) : way, "");
  layer("advice-paths").append(svg("g", { class: kind }, ring, line));
  layer("advice").append(svg("g", place, board.grown([sign], verb === "boat" ? 4 : undefined)));
  return way;
}

/** @param {Board} board */
export function clearAdvice({ layer }) {
  for (const name of ["advice-paths", "advice"]) layer(name).replaceChildren();
}
