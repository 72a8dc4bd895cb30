// The opening: Kidd tears his map in nine, hands out eight pieces and swallows the last.

import { byId, find, sprite, svg } from "../../lib/dom.js";
import { pace } from "../../lib/preferences.js";
import { guardNew } from "../../lib/presses.js";

const MOUTH = [-52, -14];
const MAP = { x: 55, y: -20, width: 28, height: 21 }; // its middle, and the size of one piece

/** @param {Api.Report} report */
export function showOpening({ seats, state }) {
  const hands = seats.map((_, seat) => [(seat - (seats.length - 1) / 2) * 36, 33]);
  const faces = seats.map(({ pirate }, seat) =>
    svg(
      "g",
      { "data-pirate": pirate, transform: `translate(${hands[seat]}) scale(.68)` },
      svg("circle", { class: "medal", r: 21 }),
      svg("g", { class: "bust" }, sprite(`${pirate}-face`)),
    ),
  );
  const owners = state.pirates.flatMap((pirate, seat) =>
    Array.from({ length: pirate.pieces }, (_, n) => [hands[seat][0] + 9 + 2 * n, 41]),
  );
  // Always the middle one: which piece he swallows is the secret.
  owners.splice(4, 0, MOUTH);
  const pieces = owners.map(([x, y], n) => {
    const [column, row] = [(n % 3) - 1, Math.floor(n / 3) - 1];
    const piece = svg("g", {}, svg("path", { class: "scrap", d: outline(column, row) }), sprite("cross", "scale(.2)"));
    const lie = (/** @type {number} */ gap) =>
      `translate(${MAP.x + column * (MAP.width + gap)}px, ${MAP.y + row * (MAP.height + gap)}px) rotate(${gap * (n - 4) * 0.6}deg) scale(1)`;
    const leaves = n === 4 ? 0.8 : 0.36 + 0.035 * n;
    const last = `translate(${x}px, ${y}px) rotate(${n * 40}deg) scale(${n === 4 ? 0 : 0.36})`;
    piece.style.transform = last;
    const frames = [
      { transform: lie(0) },
      { transform: lie(0), offset: 0.16 },
      { transform: lie(4), offset: 0.22 },
      { transform: lie(4), offset: leaves, easing: "ease-in-out" },
      { transform: last, offset: leaves + 0.14 },
      { transform: last },
    ];
    if (pace.moving) piece.animate(frames, 6500);
    return piece;
  });
  byId("opening-scene").replaceChildren(
    svg("svg", { viewBox: "-120 -70 240 120" }, sprite("scene-kidd"), ...faces, ...pieces),
  );
  const dialog = find("#opening", HTMLDialogElement);
  dialog.addEventListener("close", () => byId("opening-scene").replaceChildren(), { once: true });
  dialog.showModal();
  guardNew([dialog], "strict");
}

/** A piece's ragged edge. Its teeth depend on their place in the whole map, so that neighbours fit.
 * @param {number} column @param {number} row */
function outline(column, row) {
  // Each is a corner, and the way to the next.
  const sides = [
    [-1, -1, 2, 0],
    [1, -1, 0, 2],
    [1, 1, -2, 0],
    [-1, 1, 0, -2],
  ];
  const points = sides.flatMap(([left, top, dx, dy]) =>
    [0, 0.25, 0.5, 0.75].map((share) => {
      const [x, y] = [left + dx * share, top + dy * share];
      const tooth = 1.3 * Math.sin(37 * (x + 2 * column) + 59 * (y + 2 * row));
      return [(x * MAP.width) / 2 + tooth, (y * MAP.height) / 2 - tooth];
    }),
  );
  return `M${points.join("L")}z`;
}
