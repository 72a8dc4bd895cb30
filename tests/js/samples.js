// What the tests share: the English words, a small island, and positions on it.

import { readFileSync } from "node:fs";

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** In the shape in which the server hands a page its catalogue. */
export function speakEnglish() {
  const formFor = Array.from({ length: 200 }, (_, count) => Number(count !== 1));
  const entries = read("src/sjorovaron/i18n/catalogues/en.po")
    .replaceAll('"\n"', "")
    .matchAll(/^msgctxt (".*")\nmsgid (".*")(?:\nmsgid_plural (".*"))?/gm);
  const texts = [...entries].map((entry) => {
    const [key, ...forms] = entry.slice(1).flatMap((quoted) => (quoted ? [JSON.parse(quoted)] : []));
    return [key, forms.length > 1 ? { forms, formFor } : forms[0]];
  });
  globalThis.catalogue = { language: "en", texts: Object.fromEntries(texts) };
}

/** Cells a1 to t20, with every second row half a cell to the east. Column a is sea. */
export function layout() {
  const radius = 26;
  const cells = {};
  for (const [column, letter] of [..."abcdefghijklmnopqrst"].entries())
    for (let row = 0; row < 20; row++)
      cells[`${letter}${row + 1}`] = [Math.sqrt(3) * radius * (column + (row % 2) / 2), 1.5 * radius * row];
  const kinds = Object.fromEntries(Object.keys(cells).map((cell) => [cell, cell[0] === "a" ? "sea" : "land"]));
  return {
    radius,
    cells,
    kinds: { ...kinds, e5: "site", p15: "site", h9: "mortar", t3: "jetty", b3: "boat" },
    sites: { e5: "Gull Rock", p15: "Parrot Grove" },
    labels: {},
    boats: { b3: [...cells.a3, 0] },
  };
}

export const SEATS = [
  { pirate: "hook", name: "Åsa", bot: null },
  { pirate: "svullo", name: "Bo", bot: null },
  { pirate: "hannibal", name: null, bot: "mate" },
];

/** The first seat is to play, in the battle. `pirates` has what differs, by seat. */
export function state({ pirates = {}, ...changes } = {}) {
  const pirate = (at, seat) => ({ at, wounded: null, pieces: 2, knows: false, out: false, ...pirates[seat] });
  return {
    ...{ to_act: 0, turn: 0, round: 1, phase: "battle", steps: 0, winner: null, ending: null },
    ...{ chest: "buried", chest_is: "buried", raft: "moored", boats: ["b3"], washed_up: {} },
    ...{ rider: null, casting_off: null, pirates: ["c3", "f3", "m12"].map(pirate), ...changes },
  };
}
