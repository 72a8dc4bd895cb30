// The surf, the current and the gulls. The water is a flip book of three pages that fade into each other:
// a sprite for each wave looks no better, and keeps the browser busy.

import { html, picture, svg } from "../lib/dom.js";
import { between, distance } from "./geometry.js";

const PAGES = 3;

/** A stroke across the way from one point to another, bowed forward like a wave.
 * @param {Point} from @param {Point} to @param {number} share how far along @param {number} half its half width */
function crest(from, to, share, half) {
  const [x, y] = between(from, to, share);
  const [dx, dy] = [0, 1].map((axis) => ((to[axis] - from[axis]) * half) / distance(from, to));
  return `M${x + dy} ${y - dx}Q${x + dx * 0.7} ${y + dy * 0.7} ${x - dy} ${y + dx}`;
}

/** @param {Point} from @param {Point} to @param {number} late */
function gull([x, y], to, late) {
  const place = html("div", { class: "gull" }, html("i", {}, picture("gull", 32, 32)));
  place.style.transform = `translate(${x}px, ${y}px) rotate(${Math.atan2(to[1] - y, to[0] - x)}rad)`;
  place.style.setProperty("--late", String(late));
  place.style.setProperty("--across", `${distance([x, y], to)}px`);
  return place;
}

/** Where waves break: from a cell of sea towards the two cells of ground beside it.
 * @param {Grid} grid @returns {Point[][]} */
export function breakers({ layout, centre }) {
  const { kinds, radius } = layout;
  const cells = Object.keys(layout.cells);
  const ground = cells.filter((cell) => !["sea", "water", "sea_mark"].includes(kinds[cell])).map(centre);
  return cells.flatMap((cell) => {
    const at = centre(cell);
    const shores = kinds[cell] === "sea" ? ground.filter((shore) => distance(shore, at) < 2 * radius) : [];
    if (shores.length !== 2) return [];
    const shore = between(shores[0], shores[1], 0.5);
    // In a strait the two lie opposite each other, and a wave has no way to go.
    return distance(at, shore) < radius / 2 ? [] : [[at, shore]];
  });
}

/** @param {Grid} grid */
export function ambience(grid) {
  const { layout, centre } = grid;
  const { width, height } = layout;
  const waves = breakers(grid);
  const flows = Object.entries(layout.downstream).map((pair) => pair.map(centre));
  const pages = Array.from({ length: PAGES }, (_, page) => {
    const surf = waves.map(([at, shore], n) => crest(at, shore, 0.18 * ((page + n) % PAGES) - 0.42, 17));
    const ripples = flows.map(([at, next]) => crest(at, next, 0.32 + 0.17 * page, 9));
    const drawn = svg("svg", { width, height }, svg("path", { d: [...surf, ...ripples].join("") }));
    const sheet = html("div", { class: "waves" }, drawn);
    sheet.style.setProperty("--late", String(page / PAGES));
    return sheet;
  });
  const eastward = gull([0, height * 0.8], [width, height * 0.3], 0.1);
  const westward = gull([width, height * 0.15], [0, height * 0.55], 0.6);
  return html("div", { class: "ambience" }, ...pages, eastward, westward);
}
