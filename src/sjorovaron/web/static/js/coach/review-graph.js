// The graph: a band for each pirate, as broad as his chance to win. It lies along the scrubber, and scrubs as that does.

import { byId, html, portrait, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { playback, players, scale, timeline } from "../replay/loaded-game.js";
import { chancesAt, judgedAt, percent } from "./review-chances.js";

/** Where along the graph a portrait may stand, in per cent, and how much of it he needs. */
const SPOTS = Array.from({ length: 45 }, (_, n) => 6 + 2 * n);
const SPACING = 4;
const PIXELS_A_POINT = 4;

const plot = byId("plot");
const readout = byId("readout");

/** How far down the band of this seat begins, in per cent.
 * @param {number[]} chances @param {number} seat */
const above = (chances, seat) => chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0);

/** @type {Api.Graph | undefined} */
let shown;
const redraw = () => shown && plot.clientWidth && draw(shown);
new ResizeObserver(redraw).observe(plot);

/** It may be called again, as more of the review comes.
 * @param {Api.Graph} graph */
export function showGraph(graph) {
  shown = graph;
  redraw();
  listen(graph);
}

/** At most one point for each few pixels: more would be a scribble. The two ends stay as they are.
 * @param {Api.Graph} graph */
function thinned({ positions, chances }) {
  const column = (/** @type {number} */ n) =>
    Math.ceil((scale.shareOf(positions[n]) * plot.clientWidth) / PIXELS_A_POINT);
  const points = chances
    .map((row, n) => ({ x: 100 * scale.shareOf(positions[n]), row }))
    .filter((_, n) => n + 1 === positions.length || column(n) !== column(n + 1));
  return points.length > 1 ? points : [0, 100].map((x) => ({ x, row: chances[0] }));
}

/** @param {Api.Graph} graph */
function draw(graph) {
  const points = thinned(graph);
  /** @param {number} seat @returns {Point[]} */
  const upperEdge = (seat) => points.map(({ x, row }) => [x, above(row, seat)]);
  const bands = players.seats.map(({ pirate }, seat) => {
    const outline = [...upperEdge(seat), ...upperEdge(seat + 1).reverse()];
    const band = html("div", { class: "band swatch", "data-pirate": pirate });
    band.style.clipPath = `polygon(${outline.map(([x, y]) => `${x.toFixed(2)}% ${y.toFixed(1)}%`)})`;
    return band;
  });
  const borders = players.seats.map((_, seat) => svg("polyline", { points: String(upperEdge(seat + 1)) }));
  const outlines = svg("svg", { class: "borders", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...borders);
  byId("bands").replaceChildren(...bands, outlines, ...phases(graph), ...faces(graph));
  keepApart();
}

/** Removes a phase's name where it overlaps a portrait. */
function keepApart() {
  const boxes = [...plot.querySelectorAll(".portrait")].map((face) => face.getBoundingClientRect());
  for (const name of plot.querySelectorAll(".phase span")) {
    const { left, right, top } = name.getBoundingClientRect();
    if (boxes.some((box) => box.left < right && box.right > left && box.bottom > top)) name.remove();
  }
}

/** Where the hunt and the flight begin.
 * @param {Api.Graph} graph */
function phases({ positions }) {
  return ["hunt", "flight"].flatMap((phase) => {
    const first = positions.find((position) => timeline.stateAt(position).phase === phase);
    if (!first) return [];
    const line = html("div", { class: "phase" }, html("span", {}, t(`phase.${phase}`)));
    const last = positions.findLast((position) => timeline.stateAt(position).phase === phase) ?? first;
    line.style.left = `${100 * scale.shareOf(first)}%`;
    line.style.width = `${100 * (scale.shareOf(last) - scale.shareOf(first))}%`;
    return [line];
  });
}

/** Each band has its pirate's face, where it is broad and no other face is near.
 * @param {Api.Graph} graph */
function faces(graph) {
  const at = (/** @type {number} */ x) => chancesAt(graph, scale.positionAt(x / 100));
  const rows = SPOTS.map((x) => [at(x), at(x - SPACING / 2), at(x + SPACING / 2)]);
  /** @type {number[]} */
  const taken = [];
  return players.seats.map(({ pirate }, seat) => {
    const spots = SPOTS.map((x, n) => {
      const top = Math.max(...rows[n].map((row) => above(row, seat)));
      const bottom = Math.min(...rows[n].map((row) => above(row, seat + 1)));
      const crowded = taken.some((other) => Math.abs(other - x) < 2 * SPACING);
      return { x, y: (top + bottom) / 2, room: Math.min(bottom - top, 40) - (crowded ? 100 : 0) };
    });
    const { x, y } = spots.reduce((best, spot) => (spot.room > best.room ? spot : best));
    taken.push(x);
    const face = portrait(pirate);
    face.style.left = `${x}%`;
    face.style.top = `clamp(var(--size) / 2, ${y}%, 100% - var(--size) / 2)`;
    return face;
  });
}

/** @param {Api.Graph} graph */
function listen(graph) {
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    const position = timeline.stopAt(scale.positionAt((event.clientX - left) / width));
    if (event.type === "pointerdown" && event.button === 0) plot.setPointerCapture(event.pointerId);
    if (plot.hasPointerCapture(event.pointerId)) playback.goTo(position, { whole: true });
    readout.hidden = event.pointerType !== "mouse";
    if (!readout.hidden) readOut(judgedAt(graph, position), chancesAt(graph, position));
  };
  plot.onpointerdown = plot.onpointermove = follow;
  plot.onpointerleave = () => {
    readout.hidden = true;
  };
}

/** @param {number} position @param {number[]} chances */
function readOut(position, chances) {
  // A win by boat comes as a new turn begins, in a round that may never be played.
  const round = position === timeline.last ? timeline.roundUpTo(position) : timeline.stateAt(position).round;
  const nobody = 100 - above(chances, chances.length);
  /** @param {string | null} pirate @param {string} name @param {number} chance */
  const row = (pirate, name, chance) =>
    html("li", {}, html("i", { class: "swatch", "data-pirate": pirate }), html("span", {}, name), percent(chance));
  readout.style.setProperty("--at", String(scale.shareOf(position)));
  const title = html("li", {}, html("b", {}, round ? t("table.round", { round }) : t("replay.boats")));
  const rows = chances.map((chance, seat) => row(players.pirate(seat), players.name(seat), chance));
  readout.replaceChildren(html("ul", {}, title, ...rows, nobody >= 1 && row(null, t("review.nobody"), nobody)));
}
