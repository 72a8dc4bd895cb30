// Draws a draft in flat colours and plain marks. That takes no time, and stands in until the painting arrives.

import { sprite, svg } from "../lib/dom.js";
import { inLanguage } from "../lib/words.js";
import { arrowsOf, seaMarksOf } from "./currents.js";
import { gridOf, SIGNS, terrainAt } from "./draft.js";
import { COLUMN, centre, RADIUS } from "./hex-grid.js";
import { piecesOf } from "./pieces.js";

/** @import { HexGrid } from "./hex-grid.js" */

const [HALF, RISE] = [COLUMN / 2, RADIUS / 2].map((length) => length.toFixed(2));
const HEXAGON = `m0-${RADIUS}l${HALF} ${RISE}v${RADIUS}l-${HALF} ${RISE}l-${HALF}-${RISE}v-${RADIUS}z`;
const NAME_SIZE = 22; // the largest that the style gives it
const PIECE_SPRITES = { boat: "boat", site: "island-three-stones", jetty: "island-jetty", mortar: "island-tower" };

/** @param {Cell} cell */
const pair = (cell) => centre(cell).map((along) => along.toFixed(1));

/** Path data.
 * @param {Cell[]} cells */
export const hexagons = (cells) => cells.map((cell) => `M${pair(cell)}${HEXAGON}`).join("");

/** Path data for the edge of the area that the cells cover.
 * @param {HexGrid} grid @param {Cell[]} cells */
export function outline(grid, cells) {
  const within = new Set(cells);
  const corner = (/** @type {Cell} */ cell, /** @type {number} */ n) => {
    const [[x, y], angle] = [centre(cell), ((n - 0.5) * Math.PI) / 3];
    return [x + RADIUS * Math.cos(angle), y + RADIUS * Math.sin(angle)].map((along) => along.toFixed(1));
  };
  return cells
    .flatMap((cell) =>
      grid.sides(cell).map((near, n) => (near && within.has(near) ? "" : `M${corner(cell, n)}L${corner(cell, n + 1)}`)),
    )
    .join("");
}

/** @param {Cell} cell @param {Cell | undefined} towards */
function placed(cell, towards) {
  const [[x, y], [x2, y2]] = [centre(cell), centre(towards || cell)];
  return `translate(${pair(cell)}) rotate(${Math.round((Math.atan2(y2 - y, x2 - x) * 180) / Math.PI)})`;
}

/** What the painting shows of each cell, in a form that can be compared.
 * @param {Draft} draft */
export function looksOf(draft) {
  const arrows = arrowsOf(draft);
  const looks = new Map(gridOf(draft).cells.map((cell) => [cell, `${terrainAt(draft, cell)}${arrows.get(cell)}`]));
  for (const { kind, cell } of piecesOf(draft)) looks.set(cell, `${looks.get(cell)}${kind}`);
  return looks;
}

/** Colours and arrows for these cells.
 * @param {Draft} draft @param {Cell[]} cells */
export function flatCells(draft, cells) {
  const colours = Object.keys(SIGNS).map((terrain) =>
    svg("path", { "data-terrain": terrain, d: hexagons(cells.filter((cell) => terrainAt(draft, cell) === terrain)) }),
  );
  const arrows = arrowsOf(draft);
  const heads = cells
    .filter((cell) => arrows.get(cell))
    .map((cell) => sprite("island-arrow", placed(cell, arrows.get(cell))));
  const marks = seaMarksOf(draft).filter((cell) => cells.includes(cell));
  return [
    svg("g", { class: "colours" }, ...colours),
    svg("path", { class: "sea-marks", d: hexagons(marks) }),
    ...heads,
  ];
}

/** Each piece in a ring, so that it can be seen and grabbed at any zoom.
 * @param {Draft} draft */
export function pieces(draft) {
  const crossings = draft.crossings.map(({ kind, ends }) =>
    svg("path", { class: `crossing ${kind}`, d: `M${pair(ends[0])}L${pair(ends[1])}` }),
  );
  const rings = piecesOf(draft)
    .reverse()
    .map(({ kind, cell, index }) => {
      const transform = placed(cell, kind === "jetty" ? draft.launch : cell);
      const whole = { class: `piece ${kind}`, transform };
      if (kind === "fall") return svg("path", { ...whole, d: "M-7-7 7 7M7-7-7 7" });
      if (kind === "end") return svg("circle", { ...whole, r: 9, "data-kind": draft.crossings[index].kind });
      const picture = sprite(PIECE_SPRITES[kind], kind === "boat" ? "rotate(-30) scale(.8)" : undefined);
      return svg("g", whole, svg("circle", { r: 25 }), picture);
    });
  return [...crossings, ...rings, ...siteNames(draft.sites)];
}

/** Each below its site, or above it, or farther off if other names are there.
 * @param {DraftSite[]} sites */
function siteNames(sites) {
  /** @type {{ x: number, y: number, half: number }[]} */
  const taken = [];
  return sites.map(({ cell, name }) => {
    const [words, [x, middle]] = [inLanguage(name), centre(cell)];
    const half = (words.length * NAME_SIZE) / 3.6;
    const isFree = (/** @type {number} */ y) =>
      taken.every((other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > NAME_SIZE);
    const y = [38, -38, 62, -62].map((south) => middle + south).find(isFree) ?? middle + 38;
    taken.push({ x, y, half });
    return svg("text", { class: "site-name", x, y }, words);
  });
}
