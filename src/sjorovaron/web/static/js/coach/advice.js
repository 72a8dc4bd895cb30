// A choice that the captain would make, in one sentence and on the board. The review shows a better move in the same way.

import { path } from "../board/effects.js";
import { above, centre, chart, distance, hexagon } from "../board/grid.js";
import { grown } from "../board/growth.js";
import { find, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Players } from "../game/players.js" */

/** No cross for a mistake, since that marks the site. */
const SIGNS = {
  advised: () => [svg("path", { d: "M0-15l4.4 9.4 10.3 1.3-7.6 7.1 2 10.2L0 8l-9.1 5 2-10.2-7.6-7.1 10.3-1.3z" })],
  mistaken: () => [svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 4 }), svg("text", { y: 7 }, "?")],
};

// Neither takes a tap, so what is marked beneath them can still be chosen.
const ways = svg("g");
const signs = svg("g", { id: "advice" });
find("#paths", SVGGElement).after(ways);
find("#effects", SVGGElement).before(signs);

/** @param {Choice} choice @param {Reason} reason @param {Players} players */
export function adviceText({ verb, target = null }, { key, seat, cell, count }, players) {
  const name = (/** @type {number | null} */ who) => (who === null ? "" : players.name(who));
  return t("hint.sentence", {
    advice: t(`hint.advice.${verb}`, { whom: name(target) }),
    reason: t(`hint.reason.${key}`, { name: name(seat), site: chart.sites[cell ?? ""] ?? "", count: count ?? 0 }),
  });
}

/** Draws the way there and a sign at its end, and returns the points that it covers.
 * @param {Choice} choice @param {State} state @param {keyof typeof SIGNS} kind */
export function drawAdvice({ verb, cell, route }, state, kind) {
  const here = state.pirates[state.turn].at;
  const way = [...(here ? [here] : []), ...(route ?? (cell ? [cell] : []))].map(centre);
  if (!cell) return way;
  const at = centre(cell);
  // A figure keeps his face: the sign then stands by his head.
  const taken = state.pirates.some((pirate) => pirate.at && !distance(centre(pirate.at), at));
  const sign = svg("g", { class: "sign", transform: taken && "translate(22 -36)" }, ...SIGNS[kind]());
  const place = { class: kind, transform: `translate(${at})`, "data-cell": cell };
  const ring = svg("path", { class: "ring", d: hexagon(chart.radius - 2), transform: place.transform });
  ways.append(
    svg(
      "g",
      { class: kind },
      ring,
      way.length > 1 && path(verb === "shoot" ? way.map((end) => above(end, 12)) : way, ""),
    ),
  );
  signs.append(svg("g", place, grown([sign], verb === "boat" ? 4 : undefined)));
  return way;
}

export function clearAdvice() {
  ways.replaceChildren();
  signs.replaceChildren();
}
