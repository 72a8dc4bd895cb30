// The board's hexagons: their names, their neighbours, and where they lie on the painting. The same as art/grid.py.

export const RADIUS = 30;
export const COLUMN = RADIUS * Math.sqrt(3);
export const ROW = RADIUS * 1.5;
export const MARGIN = 100;

/** In axial coordinates, clockwise from east. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** Both count from 0.
 * @param {number} column @param {number} row @returns {Cell} */
export function cellName(column, row) {
  const letter = (/** @type {number} */ n) => String.fromCharCode(97 + n);
  return `${column < 26 ? "" : letter(Math.floor(column / 26) - 1)}${letter(column % 26)}${row + 1}`;
}

/** @param {Cell} cell @returns {[column: number, row: number]} */
export function columnAndRow(cell) {
  const [first, second] = [cell.charCodeAt(0) - 97, cell.charCodeAt(1) - 97];
  return second < 0 ? [first, Number(cell.slice(1)) - 1] : [26 * (first + 1) + second, Number(cell.slice(2)) - 1];
}

/** @param {Cell} cell @returns {Point} */
export function centre(cell) {
  const [column, row] = columnAndRow(cell);
  return [MARGIN + COLUMN * (column + 0.5 + (row % 2) / 2), MARGIN + RADIUS + ROW * row];
}

/** @param {Cell} cell */
function axial(cell) {
  const [column, row] = columnAndRow(cell);
  return [column - (row >> 1), row];
}

/** How many cells apart, whatever lies between.
 * @param {Cell} from @param {Cell} to */
export function steps(from, to) {
  const [[q, r], [q2, r2]] = [axial(from), axial(to)];
  return Math.max(Math.abs(q - q2), Math.abs(r - r2), Math.abs(q + r - q2 - r2));
}

export class HexGrid {
  /** @param {number} columns @param {number} rows */
  constructor(columns, rows) {
    this.columns = columns;
    this.rows = rows;
    /** Of the painting. */
    this.width = Math.round(COLUMN * (columns + 0.5)) + 2 * MARGIN;
    this.height = Math.round(ROW * (rows - 1) + 2 * RADIUS) + 2 * MARGIN;
  }

  /** Row by row. */
  get cells() {
    return Array.from({ length: this.columns * this.rows }, (_, n) =>
      cellName(n % this.columns, Math.floor(n / this.columns)),
    );
  }

  /** Null beyond the board's edge.
   * @param {number} column @param {number} row */
  cell(column, row) {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows ? cellName(column, row) : null;
  }

  /** @param {Point} point */
  cellAt([x, y]) {
    const r = (y - MARGIN - RADIUS) / ROW;
    const q = (x - MARGIN) / COLUMN - 0.5 - r / 2;
    const [wholeQ, wholeR] = [Math.round(q), Math.round(r)];
    const [restQ, restR] = [q - wholeQ, r - wholeR];
    return Math.abs(restQ) >= Math.abs(restR)
      ? this.#atAxial(wholeQ + Math.round(restQ + restR / 2), wholeR)
      : this.#atAxial(wholeQ, wholeR + Math.round(restR + restQ / 2));
  }

  /** One for each direction, clockwise from east, and null beyond the edge.
   * @param {Cell} cell */
  sides(cell) {
    const [q, r] = axial(cell);
    return DIRECTIONS.map(([dq, dr]) => this.#atAxial(q + dq, r + dr));
  }

  /** @param {Cell} cell */
  neighbours = (cell) => this.sides(cell).filter((near) => near !== null);

  /** The cell, and all within so many steps of it.
   * @param {Cell} cell @param {number} reach */
  around(cell, reach) {
    const [column, row] = columnAndRow(cell);
    const offsets = Array.from({ length: 2 * reach + 1 }, (_, n) => n - reach);
    return offsets
      .flatMap((down) => offsets.map((across) => this.cell(column + across, row + down)))
      .filter((near) => near !== null)
      .filter((near) => steps(cell, near) <= reach);
  }

  /** The straightest chain of neighbours, with both ends.
   * @param {Cell} from @param {Cell} to */
  line(from, to) {
    const [[x, y], [x2, y2]] = [centre(from), centre(to)];
    const offLine = (/** @type {Cell} */ cell) => {
      const [east, south] = centre(cell);
      return Math.abs((east - x) * (y2 - y) - (south - y) * (x2 - x));
    };
    const chain = [from];
    for (let left = steps(from, to) - 1; left >= 0; left--) {
      const nearer = this.neighbours(chain[chain.length - 1]).filter((near) => steps(near, to) === left);
      chain.push(nearer.sort((a, b) => offLine(a) - offLine(b))[0]);
    }
    return chain;
  }

  /** The cell, and all that can be reached from it over cells that pass the test.
   * @param {Cell} cell @param {(cell: Cell) => boolean} passes */
  region(cell, passes) {
    const found = new Set([cell]);
    for (const known of found) for (const near of this.neighbours(known)) if (passes(near)) found.add(near);
    return [...found];
  }

  /** @param {number} q @param {number} r */
  #atAxial = (q, r) => this.cell(q + (r >> 1), r);
}
