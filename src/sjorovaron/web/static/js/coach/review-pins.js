// The pins over the graph, one for each note. They stand apart so that each can be tapped, with a line to their places.

import { button, byId, html, svg } from "../lib/dom.js";
import { scale } from "../replay/loaded-game.js";
import { badge, visit } from "./review-notes.js";

const APART = 32; // pixels

const row = byId("pins");
const leaders = svg("svg", { "aria-hidden": true, preserveAspectRatio: "none" });
/** @type {{ note: Note, pin: HTMLElement }[]} */
let pinned = [];

new ResizeObserver(spread).observe(row);

/** @param {Note[]} notes in the order of the game */
export function setPins(notes) {
  pinned = notes.map((note) => {
    const label = `${note.title}: ${note.words}`;
    const attributes = { class: note.kind, title: label, "aria-label": label, "data-position": note.position };
    return { note, pin: button(attributes, () => visit(note), badge(note)) };
  });
  row.replaceChildren(leaders, ...pinned.map(({ pin }) => pin));
  byId("ticks").replaceChildren(
    ...notes.map(({ kind, position }) => {
      const tick = html("i", { class: kind });
      tick.style.left = `${100 * scale.shareOf(position)}%`;
      return tick;
    }),
  );
  spread();
}

/** @param {number[]} places @param {number} apart @param {number} width */
function pushedRight(places, apart, width) {
  const spots = [...places];
  for (let n = 0; n < spots.length; n++) spots[n] = Math.max(spots[n], n ? spots[n - 1] + apart : 4);
  for (let n = spots.length - 1; n >= 0; n--)
    spots[n] = Math.min(spots[n], (spots[n + 1] ?? width + apart - 4) - apart);
  return spots;
}

function spread() {
  const width = row.clientWidth;
  const apart = Math.min(APART, width / pinned.length);
  const places = pinned.map(({ note }) => width * scale.shareOf(note.position));
  // The mean of spreading them rightwards and leftwards centres each cluster of pins.
  const mirrored = (/** @type {number[]} */ along) => along.map((place) => width - place).reverse();
  const leftwards = mirrored(pushedRight(mirrored(places), apart, width));
  const spots = pushedRight(places, apart, width).map((spot, n) => (spot + leftwards[n]) / 2);
  for (const [n, { pin }] of pinned.entries()) pin.style.left = `${spots[n]}px`;
  leaders.setAttribute("viewBox", `0 0 ${width} 10`);
  leaders.replaceChildren(...spots.map((spot, n) => svg("path", { d: `M${spot} 0L${places[n]} 10` })));
}
