// On request: the cells that an enemy can shoot at from where he stands.

import { byId, find, svg } from "../lib/dom.js";
import { centre, chart, hexagon } from "./grid.js";

const layer = find("#dangers", SVGGElement);
const toggle = byId("danger");

/** @type {Cell[]} */
let underFire = [];

toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-pressed", String(toggle.getAttribute("aria-pressed") !== "true"));
  setDanger(underFire);
});

/** @param {Cell[]} cells */
export function setDanger(cells) {
  underFire = cells;
  const shown = toggle.getAttribute("aria-pressed") === "true" ? cells : [];
  // Hatched, so that the colour is not the only sign.
  const shape = `${hexagon(chart.radius - 1)}M-22 4L4-22M-16 16L16-16M-4 22L22-4`;
  layer.replaceChildren(...shown.map((cell) => svg("path", { d: shape, transform: `translate(${centre(cell)})` })));
}
