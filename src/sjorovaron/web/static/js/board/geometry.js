// Points on the painted island, and where its cells lie.

/** `least` wins if the two cross.
 * @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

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

/** The opposite of `line`.
 * @param {string} d */
export const cornersOf = (d) =>
  d
    .slice(1)
    .split("L")
    .map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));

/** Points along a line, from its start and `step` apart.
 * @param {Point[]} corners @param {number} step */
export function pointsAlong(corners, step) {
  const points = corners.slice(0, 1);
  let next = step; // from the corner that was last passed
  for (const [n, to] of corners.slice(1).entries()) {
    const length = distance(corners[n], to);
    for (; next <= length; next += step) points.push(between(corners[n], to, next / length));
    next -= length;
  }
  return points;
}

/** @param {number} radius */
export function hexagon(radius) {
  const corner = (/** @type {number} */ turn) =>
    /** @type {Point} */ ([radius * Math.sin((turn * Math.PI) / 3), radius * Math.cos((turn * Math.PI) / 3)]);
  return `${line([0, 1, 2, 3, 4, 5].map(corner))}z`;
}

export class Grid {
  /** @param {Api.Layout} layout */
  constructor(layout) {
    this.layout = layout;
    /** The centres of all cells that can be played on. */
    this.playable = Object.keys(layout.cells)
      .filter((cell) => layout.kinds[cell] !== "sea")
      .map(this.centre);
  }

  /** @param {Cell} cell */
  centre = (cell) => this.layout.cells[cell];

  /** How many cells apart, whatever lies between.
   * @param {Cell} from @param {Cell} to */
  steps(from, to) {
    const [[x, y], [x2, y2]] = [this.centre(from), this.centre(to)];
    const rows = Math.abs(y2 - y) / (1.5 * this.layout.radius);
    return Math.round(Math.max(rows, rows / 2 + Math.abs(x2 - x) / (Math.sqrt(3) * this.layout.radius)));
  }

  /** Which of eight compass directions leads from one cell to another: 0 is east, 2 is south.
   * @param {Cell} from @param {Cell} to */
  direction(from, to) {
    const [[x, y], [x2, y2]] = [this.centre(from), this.centre(to)];
    return (Math.round((Math.atan2(y2 - y, x2 - x) * 4) / Math.PI) + 8) % 8;
  }

  /** Where the winner's boat lies, once he has rowed out from this cell.
   * @param {Cell} cell @returns {Point} */
  offshore(cell) {
    const [x, y, angle] = this.layout.boats[cell];
    return [x - 70 * Math.cos((angle * Math.PI) / 180), y - 70 * Math.sin((angle * Math.PI) / 180)];
  }

  /** A boat lies in the sea, and counts as the cell that it is entered from.
   * @param {Point} point */
  cellAt(point) {
    const { boats, cells, radius } = this.layout;
    const boat = Object.entries(boats).find(([, [x, y]]) => distance([x, y], point) < 20);
    const away = (/** @type {Cell} */ cell) => distance(cells[cell], point);
    const near = Object.keys(cells).filter((cell) => away(cell) <= radius);
    return boat?.[0] ?? near.sort((a, b) => away(a) - away(b)).at(0);
  }
}
