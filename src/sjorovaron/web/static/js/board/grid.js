// Where things lie on the painted island.

import { data } from "../lib/page.js";

/** @type {Chart} */
export const chart = data.layout;

/** @param {Cell} cell */
export const centre = (cell) => chart.cells[cell];

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @param {Point} point @param {number} by @returns {Point} */
export const above = ([x, y], by) => [x, y - by];

/** @param {Point} point */
export const translate = ([x, y]) => `translate(${x}px, ${y}px)`;

/** @param {Point[]} points */
export const line = (points) => `M${points.join("L")}`;

/** @param {number} radius */
export function hexagon(radius) {
  const corner = (/** @type {number} */ turn) =>
    /** @type {Point} */ ([radius * Math.sin((turn * Math.PI) / 3), radius * Math.cos((turn * Math.PI) / 3)]);
  return `${line([0, 1, 2, 3, 4, 5].map(corner))}z`;
}

/** How many cells apart, in a straight line.
 * @param {Cell} from @param {Cell} to */
export function steps(from, to) {
  const [[x, y], [x2, y2]] = [centre(from), centre(to)];
  const rows = Math.abs(y2 - y) / (1.5 * chart.radius);
  return Math.round(Math.max(rows, rows / 2 + Math.abs(x2 - x) / (Math.sqrt(3) * chart.radius)));
}

/** Which of eight compass directions leads from one cell to another: 0 is east, 2 is south.
 * @param {Cell} from @param {Cell} to */
export function direction(from, to) {
  const [[x, y], [x2, y2]] = [centre(from), centre(to)];
  return (Math.round((Math.atan2(y2 - y, x2 - x) * 4) / Math.PI) + 8) % 8;
}

/** Where the winner's boat lies, once he has rowed out from this cell.
 * @param {Cell} cell @returns {Point} */
export function offshore(cell) {
  const [x, y, angle] = chart.boats[cell];
  return [x - 70 * Math.cos((angle * Math.PI) / 180), y - 70 * Math.sin((angle * Math.PI) / 180)];
}

/** @param {Point} point */
export function cellAt(point) {
  const near = Object.keys(chart.cells).filter((cell) => distance(centre(cell), point) <= chart.radius);
  return near.sort((a, b) => distance(centre(a), point) - distance(centre(b), point)).at(0);
}

/** The centres of all cells that can be played on. */
export const playable = Object.keys(chart.cells)
  .filter((cell) => chart.kinds[cell] !== "sea")
  .map(centre);
