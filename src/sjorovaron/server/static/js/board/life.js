// The water's movement and the gulls: small sprites that only slide and fade, so nothing is painted again.

import { byId, html, picture } from "../dom.js";
import { isOn, watchSettings } from "../settings.js";
import { between, centre, chart, distance } from "./chart.js";

const MOST = 22; // of each kind, however large the island

/** @template Item @param {Item[]} items */
const some = (items) => items.filter((_, n) => n % Math.ceil(items.length / MOST) === 0);

/** @param {string} kind @param {Point} at @param {Point} toward @param {number} n @param {Element} [look] */
function mote(kind, [x, y], [x2, y2], n, look) {
  const place = html("div", { class: kind }, look ?? html("i"));
  place.style.transform = `translate(${x}px, ${y}px) rotate(${Math.atan2(y2 - y, x2 - x)}rad)`;
  place.style.setProperty("--late", String((n * 0.382) % 1));
  return place;
}

function motes() {
  const cells = Object.keys(chart.cells);
  const ground = cells.filter((cell) => !["sea", "water", "sea_mark"].includes(chart.kinds[cell])).map(centre);
  const surf = cells.flatMap((cell) => {
    const shore =
      chart.kinds[cell] === "sea" ? ground.filter((at) => distance(at, centre(cell)) < 2 * chart.radius) : [];
    return shore.length === 2 ? [[centre(cell), between(shore[0], shore[1], 0.5)]] : [];
  });
  const { width, height } = chart;
  return [
    ...some(surf).map(([at, toward], n) => mote("surf", at, toward, n)),
    ...some(Object.entries(chart.downstream)).map(([cell, next], n) => mote("ripple", centre(cell), centre(next), n)),
    mote("gull", [0, height * 0.8], [width, height * 0.3], 1, picture("gull", 32, 32)),
    mote("gull", [width, height * 0.15], [0, height * 0.55], 2, picture("gull", 32, 32)),
  ];
}

export function bringToLife() {
  byId("life").style.setProperty("--across", `${Math.hypot(chart.width, chart.height)}px`);
  byId("life").replaceChildren(...motes());
  watchSettings(() => {
    byId("life").hidden = !isOn("life");
  });
}
