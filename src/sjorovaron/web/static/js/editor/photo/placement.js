// Where the photo lies under the grid: four pins, each stuck in a point of the photo and held at a point of the board.

import { MARGIN } from "../hex-grid.js";
import { isConvex, perspective, project } from "./perspective.js";

/** @typedef {{ width: number, height: number }} Size */
/** Both go clockwise.
 * @typedef {{ inPhoto: Point[], onBoard: Point[] }} Placement */

/** The pins stand well inside the corners, where a board has hexagons to match. */
const PINS_FROM_MIDDLE = 0.32;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The whole photo, in the middle of the board.
 * @param {Size} photo @param {Size} painting @param {number} turns quarters, clockwise @returns {Placement} */
export function fitted(photo, painting, turns = 0) {
  const [across, down] = turns % 2 ? [photo.height, photo.width] : [photo.width, photo.height];
  const scale = Math.min((painting.width - MARGIN) / across, (painting.height - MARGIN) / down);
  /** @param {Size} within @param {number} width @param {number} height @returns {Point[]} */
  const pins = (within, width, height) =>
    CORNERS.map(([east, south]) => [
      within.width / 2 + east * PINS_FROM_MIDDLE * width,
      within.height / 2 + south * PINS_FROM_MIDDLE * height,
    ]);
  const upright = pins(photo, photo.width, photo.height);
  const inPhoto = upright.map((_, n) => upright[(n + 4 - (turns % 4)) % 4]);
  return { inPhoto, onBoard: pins(painting, across * scale, down * scale) };
}

/** A move that would fold the photo is not made.
 * @param {Placement} placement @param {number[]} pins @param {Point} by @returns {Placement} */
export function dragged(placement, pins, [east, south]) {
  /** @type {Point[]} */
  const onBoard = placement.onBoard.map(([x, y], n) => (pins.includes(n) ? [x + east, y + south] : [x, y]));
  return isConvex(onBoard) ? { ...placement, onBoard } : placement;
}

/** @param {Placement} placement @returns {(point: Point) => Point} */
export function toPhoto({ inPhoto, onBoard }) {
  const matrix = perspective(onBoard, inPhoto);
  return (point) => project(matrix, point);
}
