// Finds the spot where a label hides least. It only calculates, in whatever units it is given.

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/** @typedef {Box & { weight: number }} Obstacle `weight` is what it costs to cover it wholly. */
/** @typedef {{ at: Point, cost: number }} Spot `cost` is what it costs even when nothing is there. */

const OUTSIDE = 30; // the cost of lying wholly outside the bounds

/** @param {Point} middle @param {number} width @param {number} height @returns {Box} */
export const boxAround = ([x, y], width, height = width) => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
});

/** How much of the smaller box lies in the other, from 0 to 1.
 * @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? (across * down) / Math.min(a.width * a.height, b.width * b.height) : 0;
}

/** The best of `spots` for the middle of a label.
 * @param {Spot[]} spots @param {[width: number, height: number]} size @param {Obstacle[]} obstacles @param {Box} bounds */
export function freest(spots, size, obstacles, bounds) {
  let [best, least] = [spots[0].at, Infinity];
  /** @param {Spot} spot */
  function weigh({ at, cost }) {
    const box = boxAround(at, size[0], size[1]);
    let total = cost + OUTSIDE * (1 - overlap(box, bounds));
    for (let n = 0; n < obstacles.length && total < least; n++)
      total += obstacles[n].weight * overlap(box, obstacles[n]);
    if (total < least) [best, least] = [at, total];
  }
  // A spot cannot win if its own cost is more than the best so far. The cheapest is often free, and ends the search.
  weigh(spots.reduce((cheapest, spot) => (spot.cost < cheapest.cost ? spot : cheapest)));
  for (const spot of spots.filter(({ cost }) => cost < least).sort((a, b) => a.cost - b.cost))
    if (spot.cost < least) weigh(spot);
  return best;
}

/** The whole numbers from `-most` to `most`.
 * @param {number} most */
export const eitherWay = (most) => Array.from({ length: 2 * most + 1 }, (_, n) => n - most);
