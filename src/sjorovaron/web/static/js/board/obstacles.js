// What a player needs to see on the board just now, as boxes in the picture's units. Names, the tooltip and the edge
// pointers keep off them.

import { boxAround } from "./free-space.js";
import { cornersOf, pointsAlong } from "./geometry.js";

/** @import { Obstacle } from "./free-space.js" */

const SIGNS = ".arrow, .move-sign, .mark:is(.boat, .target) .shape, .finds > g";
const ROUTE_STEP = 12;

/** The figures, the middles of the marked cells, and every sign.
 * @param {Board} board @param {HTMLElement} element @returns {Obstacle[]} */
export function thingsInPlay({ camera, marks, pieces, growth }, element) {
  const corner = element.getBoundingClientRect();
  const signs = [...element.querySelectorAll(SIGNS)].map((sign) => {
    const { left, top, width, height } = sign.getBoundingClientRect();
    const middle = camera.toWorld([left + width / 2 - corner.left, top + height / 2 - corner.top]);
    // An arrow bobs.
    return { ...boxAround(middle, width / camera.zoom + 4, height / camera.zoom + 14), weight: 30 };
  });
  const grown = growth();
  const figures = pieces.figures
    .filter(({ node }) => node.isConnected)
    .map(({ at: [x, y] }) => ({ ...boxAround([x, y - 11 * grown], 40 * grown, 64 * grown), weight: 12 }));
  return [...signs, ...figures, ...marks.points.map((point) => ({ ...boxAround(point, 10), weight: 3 }))];
}

/** The routes and the lines of fire, in short pieces.
 * @param {HTMLElement} element @returns {Obstacle[]} */
export function routes(element) {
  const paths = element.querySelectorAll(":is(.paths, .advice-paths) .path.rim");
  // SVG's own getPointAtLength is far slower.
  const points = [...paths].flatMap((path) => pointsAlong(cornersOf(path.getAttribute("d") ?? ""), ROUTE_STEP));
  return points.map((point) => ({ ...boxAround(point, ROUTE_STEP + 4), weight: 20 }));
}
