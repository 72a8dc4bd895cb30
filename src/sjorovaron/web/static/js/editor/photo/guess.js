// A first guess of the terrain from a photo: each cell's colour, less the room's light, against the usual colours.

import { centre } from "../hex-grid.js";

/** @import { Terrain } from "../draft.js" */
/** @import { HexGrid } from "../hex-grid.js" */
/** Logarithms of red, green and blue, in which dimmer light is a shift.
 * @typedef {number[]} Colour */
/** @typedef {{ cell: Cell, place: Point, colour: Colour }} Sample `place` goes from -1 to 1 across the board */
/** @typedef {{ terrain: Terrain, colour: Colour }} Swatch */

const GLARE = 25; // added before the logarithm, or the noise in the darkest colours would count most
const SPOTS = [-16, -11, -5, 0, 5, 11, 16]; // across and down from a cell's middle
const ROUNDS = 6;
/** The search begins from each: bright to dim, and by day or under a lamp. */
const LIGHTS = [-0.1, -0.5, -0.9].flatMap((level) => [0, 0.15, 0.3].map((warm) => [level + warm, level, level - warm]));
const logarithm = (/** @type {number[]} */ rgb) => rgb.map((level) => Math.log(level + GLARE));

/** As our painter has them. They give way to the photo's own. All blue is sea until its shape says otherwise.
 * @type {[Terrain, number[]][]} */
const USUAL = [
  ["sea", [22, 86, 117]],
  ["sea", [40, 130, 150]],
  ["sea", [62, 170, 176]],
  ["sea", [120, 208, 196]],
  ["water", [77, 180, 200]],
  ["lake", [152, 205, 138]],
  ["land", [181, 204, 110]],
  ["land", [208, 214, 135]],
  ["land", [238, 224, 170]],
  ["jungle", [58, 126, 60]],
  ["rock", [125, 105, 109]],
  ["rock", [164, 139, 129]],
  ["chasm", [68, 44, 38]],
];

/** Cells that the photo does not cover are left out.
 * @param {{ data: ArrayLike<number>, width: number, height: number }} pixels
 * @param {HexGrid} grid @param {(point: Point) => Point} toPhoto @returns {[Cell, Terrain][]} */
export function guessTerrain(pixels, grid, toPhoto) {
  const samples = grid.cells.flatMap((cell) => sampleOf(pixels, grid, toPhoto, cell));
  const [best] = LIGHTS.map((light) => fit(samples, light)).sort((a, b) => a.misfit - b.misfit);
  return [...tidied(grid, new Map(samples.map(({ cell }, n) => [cell, best.matches[n].terrain])))];
}

/** The median of many spots, so that an arrow or a name does not count.
 * @param {Parameters<typeof guessTerrain>[0]} pixels @param {HexGrid} grid
 * @param {(point: Point) => Point} toPhoto @param {Cell} cell @returns {Sample[]} */
function sampleOf({ data, width, height }, grid, toPhoto, cell) {
  const [x, y] = centre(cell);
  const spots = SPOTS.flatMap((east) => SPOTS.map((south) => toPhoto([x + east, y + south]).map(Math.floor)))
    .filter(([across, down]) => across >= 0 && across < width && down >= 0 && down < height)
    .map(([across, down]) => 4 * (down * width + across));
  if (spots.length < SPOTS.length ** 2 / 2) return [];
  const rgb = [0, 1, 2].map((channel) => median(spots.map((at) => data[at + channel])));
  return [{ cell, place: [(2 * x) / grid.width - 1, (2 * y) / grid.height - 1], colour: logarithm(rgb) }];
}

/** By turns, it matches each cell to a colour, and learns the light and the colours from those matches.
 * @param {Sample[]} samples @param {Colour} light */
function fit(samples, light) {
  /** @type {Swatch[]} */
  const swatches = USUAL.map(([terrain, rgb]) => ({ terrain, colour: logarithm(rgb) }));
  let colours = samples.map(({ colour }) => colour.map((level, channel) => level - light[channel]));
  // Grass in the wrong light looks like the lake, and there is far more grass.
  const common = swatches.filter(({ terrain }) => terrain !== "lake");
  const match = (among = common) => colours.map((colour) => nearest(among, colour));
  for (let round = 0; round < ROUNDS; round++) colours = evenlyLit(samples, colours, match());
  const matches = match();
  const misfit = matches.reduce((sum, swatch, n) => sum + Math.min(0.3, difference(swatch.colour, colours[n])), 0);
  for (const swatch of common) {
    const own = [swatch.colour, swatch.colour, ...colours.filter((_, n) => matches[n] === swatch)];
    swatch.colour = swatch.colour.map((_, channel) => median(own.map((colour) => colour[channel])));
  }
  return { misfit, matches: match(swatches) };
}

/** Takes away the lamp's tint, and its fall from one side to the other.
 * @param {Sample[]} samples @param {Colour[]} colours @param {Swatch[]} matches */
function evenlyLit(samples, colours, matches) {
  // The deep sea's colour says least about the light, and there is most of it.
  const weights = matches.map(
    ({ terrain, colour }, n) => (terrain === "sea" ? 0.3 : 1) / (0.1 + difference(colour, colours[n])),
  );
  const mean = (/** @type {(n: number) => number} */ value) =>
    weights.reduce((sum, weight, n) => sum + weight * value(n), 0) / weights.reduce((sum, weight) => sum + weight, 0);
  const tint = [0, 1, 2].map((channel) => mean((n) => colours[n][channel] - matches[n].colour[channel]));
  const tooBright = (/** @type {number} */ n) => colours[n][1] - matches[n].colour[1] - tint[1];
  const [east, south] = [0, 1].map(
    (axis) => mean((n) => tooBright(n) * samples[n].place[axis]) / (mean((n) => samples[n].place[axis] ** 2) + 0.01),
  );
  return colours.map((colour, n) =>
    colour.map((level, channel) => level - tint[channel] - east * samples[n].place[0] - south * samples[n].place[1]),
  );
}

/** Hue counts for more than brightness, which a shadow changes.
 * @param {Colour} a @param {Colour} b */
function difference(a, b) {
  const [red, green, blue] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  return Math.sqrt((red - green) ** 2 + (blue - green) ** 2 + 0.5 * green ** 2);
}

/** @param {Swatch[]} swatches @param {Colour} colour */
const nearest = (swatches, colour) =>
  swatches.reduce((best, one) => (difference(one.colour, colour) < difference(best.colour, colour) ? one : best));

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** What colour cannot tell, shape can.
 * @param {HexGrid} grid @param {Map<Cell, Terrain>} guess is changed */
function tidied(grid, guess) {
  const is = (/** @type {Cell} */ cell, /** @type {Terrain[]} */ ...kinds) => kinds.includes(guess.get(cell) ?? "sea");
  const isBlue = (/** @type {Cell} */ cell) => is(cell, "sea", "water");
  /** @param {(cell: Cell) => boolean} test @param {Terrain} terrain */
  const change = (test, terrain) => {
    for (const cell of [...guess.keys()].filter(test)) guess.set(cell, terrain);
  };
  /** @param {Cell} cell @param {Terrain[]} kinds */
  const beside = (cell, ...kinds) => grid.neighbours(cell).filter((near) => is(near, ...kinds)).length;

  // A lone cell of lake is a bank, and a lone cell in the sea with no land in it is a ship or a compass rose.
  change((cell) => is(cell, "lake") && !beside(cell, "lake"), "land");
  const isDecoration = (/** @type {Cell} */ cell) =>
    grid.neighbours(cell).length < 6 && grid.region(cell, (near) => !isBlue(near)).length < 5;
  change((cell) => !isBlue(cell) && isDecoration(cell), "sea");
  // The sea is wide, and a river is not.
  const wide = new Set(grid.cells.filter((cell) => grid.around(cell, 1).every(isBlue)));
  const nearWide = (/** @type {Cell} */ cell, /** @type {number} */ reach) =>
    grid.around(cell, reach).some((near) => wide.has(near));
  change((cell) => is(cell, "sea") && !nearWide(cell, 2) && beside(cell, "water", "lake") > 0, "water");
  const isInland = (/** @type {Cell} */ cell) => !nearWide(cell, 1);
  change((cell) => is(cell, "water") && !grid.region(cell, (near) => is(near, "water")).some(isInland), "sea");
  return guess;
}
