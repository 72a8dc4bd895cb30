// How a flat board looks from an angle: the projective map that four pairs of points decide.

/** Nine numbers, row by row.
 * @typedef {number[]} Matrix */

/** @param {Point[]} from @param {Point[]} to four each @returns {Matrix} */
export const perspective = (from, to) => product(fromSquare(to), adjugate(fromSquare(from)));

/** @param {Matrix} matrix @param {Point} point @returns {Point} */
export function project([a, b, c, d, e, f, g, h, i], [x, y]) {
  const depth = g * x + h * y + i;
  return [(a * x + b * y + c) / depth, (d * x + e * y + f) / depth];
}

/** Whether they go round clockwise with no dent. Other corners would fold the picture.
 * @param {Point[]} corners */
export const isConvex = (corners) =>
  corners.every(([x, y], n) => {
    const [[x2, y2], [x3, y3]] = [corners[(n + 1) % 4], corners[(n + 2) % 4]];
    return (x2 - x) * (y3 - y2) - (y2 - y) * (x3 - x2) > 0;
  });

/** As a CSS transform. `inSight` is a point that lies in front of the eye.
 * @param {Matrix} matrix @param {Point} inSight */
export function cssMatrix(matrix, [x, y]) {
  const depth = matrix[6] * x + matrix[7] * y + matrix[8];
  const [a, b, c, d, e, f, g, h, i] = matrix.map((entry) => entry / depth);
  return `matrix3d(${[a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, i]})`;
}

/** From the unit square.
 * @param {Point[]} corners @returns {Matrix} */
function fromSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h, 1];
}

/** The inverse but for a factor, which makes no difference to a projection.
 * @param {Matrix} m */
const adjugate = (m) =>
  entries((row, column) => {
    const at = (/** @type {number} */ down, /** @type {number} */ across) =>
      m[3 * ((column + down) % 3) + ((row + across) % 3)];
    return at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1);
  });

/** @param {Matrix} a @param {Matrix} b */
const product = (a, b) =>
  entries((row, column) => [0, 1, 2].reduce((sum, n) => sum + a[3 * row + n] * b[3 * n + column], 0));

/** @param {(row: number, column: number) => number} entry @returns {Matrix} */
const entries = (entry) => Array.from({ length: 9 }, (_, n) => entry(Math.floor(n / 3), n % 3));
