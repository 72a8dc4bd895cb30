// Where each position lies along the scrubber. The big moments crowd together in the flight, so it is drawn out.

import { highlights } from "./highlights.js";
import { FIRST, LAST } from "./timeline.js";

/** From one big moment to the next, the scrubber is at least as long as for this many actions. */
const SHORTEST = LAST / 12;

/** How far along each position lies, from `FIRST` on. */
const distances = [0];
for (const [n, { position }] of highlights.slice(1).entries()) {
  const actions = position - highlights[n].position;
  for (let each = 0; each < actions; each++)
    distances.push(distances[distances.length - 1] + Math.max(1, SHORTEST / actions));
}
const length = distances[distances.length - 1] || 1;

/** From 0 to 1.
 * @param {number} position */
export const shareOf = (position) => distances[position - FIRST] / length;

/** @param {number} share */
export function positionAt(share) {
  const away = distances.map((distance) => Math.abs(distance - share * length));
  return FIRST + away.reduce((nearest, each, n) => (each < away[nearest] ? n : nearest), 0);
}
