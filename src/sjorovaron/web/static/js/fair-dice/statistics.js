// How the dice fell: for each pirate a histogram of pips, and his hits against what could be expected.

import { PIPS } from "../game/display/dice.js";
import { html, portrait, svg } from "../lib/dom.js";
import { language } from "../lib/page.js";
import { listed, nameOf, t } from "../lib/words.js";

/** @import { Throw } from "./checks.js" */

const COLUMN = 24;
const TALLEST = 34;

const decimal = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format;

/** @param {number[]} counts of each face */
function histogram(counts) {
  const unit = TALLEST / Math.max(1, ...counts);
  const even = (unit * counts.reduce((sum, count) => sum + count)) / 6;
  const columns = counts.map((count, n) =>
    svg(
      "g",
      { transform: `translate(${(n + 0.5) * COLUMN})` },
      svg("rect", { class: "column", x: -9, y: -count * unit, width: 18, height: count * unit, rx: 2 }),
      svg("rect", { class: "face", x: -8, y: 4, width: 16, height: 16, rx: 3.5 }),
      ...PIPS[n].map((spot) => svg("circle", { cx: (spot % 3) * 4 - 4, cy: Math.floor(spot / 3) * 4 + 8, r: 1.5 })),
      svg("text", { y: -count * unit - 3 }, String(count)),
    ),
  );
  const label = listed(counts.map((count, n) => t("fair.face", { pips: n + 1, count })));
  const viewBox = `0 ${-TALLEST - 14} ${6 * COLUMN} ${TALLEST + 36}`;
  const evenLine = svg("path", { class: "even", d: `M0 ${-even}H${6 * COLUMN}` });
  return svg("svg", { class: "histogram", viewBox, role: "img", "aria-label": label }, evenLine, ...columns);
}

/** @param {Api.Named | null} seat null for all together @param {Throw[]} throws @param {number} hitFaces */
function row(seat, throws, hitFaces) {
  const times = (/** @type {string} */ wanted) => throws.filter(({ action }) => action === wanted).length;
  const counts = PIPS.map((_, n) => times(`die ${n + 1}`));
  const [hits, shots] = [times("hit"), times("hit") + times("miss")];
  const count = throws.length - shots;
  const pips = counts.reduce((sum, each, n) => sum + each * (n + 1), 0);
  const expected = decimal((shots * hitFaces) / 6);
  const name = html("h4", {}, seat && portrait(seat.pirate), seat ? nameOf(seat) : t("fair.everybody"));
  const average = html(
    "p",
    {},
    count ? t("fair.average", { count, average: decimal(pips / count) }) : t("fair.no_throws"),
  );
  const aim = html("p", {}, shots ? t("fair.hits", { count: shots, hits, expected }) : t("fair.no_shots"));
  return html("li", { "data-pirate": seat?.pirate }, html("div", {}, name, average, aim), histogram(counts));
}

/** @param {Api.Named[]} seats @param {number} hitFaces @param {Throw[]} throws */
export function statisticsRows(seats, hitFaces, throws) {
  const known = throws.some(({ seat }) => seat !== null) ? seats : [];
  const his = (/** @type {number} */ number) => throws.filter(({ seat }) => seat === number);
  return [...known.map((seat, number) => row(seat, his(number), hitFaces)), row(null, throws, hitFaces)];
}
