// Figures and signs grow a little as the camera draws back, to stay easy to find.

import { svg } from "../lib/dom.js";
import { camera } from "./camera.js";

const all = document.getElementsByClassName("grown");

/** Set on each, since a CSS variable would have every line of every sprite styled anew at each step of a zoom.
 * @param {Element} group */
function grow(group) {
  const scale = `scale(${Math.min(Number(group.getAttribute("data-most")), Math.max(1.06, 0.75 / camera.zoom)).toFixed(2)})`;
  if (group.getAttribute("transform") !== scale) group.setAttribute("transform", scale);
}

/** @param {(SVGElement | false | "")[]} parts */
export function grown(parts, most = 1.8) {
  const group = svg("g", { class: "grown", "data-most": most }, ...parts);
  grow(group);
  return group;
}

camera.watch(() => {
  for (const group of all) grow(group);
});
