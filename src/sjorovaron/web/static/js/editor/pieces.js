// What stands on a draft's cells and can be dragged: boats, sites, the jetty, the mortar, and the parts of crossings.

import { fallFor } from "./crossings.js";
import { withJetty } from "./currents.js";

/** `index` is its place in the draft's list, and `end` tells a crossing's two ends apart.
 * @typedef {{ kind: "boat" | "site" | "jetty" | "mortar" | "end" | "fall", cell: Cell, index: number, end?: number }} Piece */

/** How many an island has. */
export const NEEDED = { boat: 6, site: 9, jetty: 1, mortar: 1 };

/** The topmost first.
 * @param {Draft} draft @returns {Piece[]} */
export function piecesOf({ boats, sites, jetty, mortar, crossings }) {
  /** @param {Piece["kind"]} kind @param {Cell[]} cells */
  const all = (kind, cells) => cells.map((cell, index) => ({ kind, cell, index })).filter(({ cell }) => cell);
  const cells = { site: sites.map((site) => site.cell), fall: crossings.map((crossing) => crossing.fall) };
  return [
    ...all("boat", boats),
    ...all("site", cells.site),
    ...all("jetty", [jetty]),
    ...all("mortar", [mortar]),
    ...crossings.flatMap(({ ends }, index) => all("end", ends).map((end) => ({ ...end, index, end: end.index }))),
    ...all("fall", cells.fall),
  ];
}

/** @param {Draft} draft @param {Cell} cell */
export const pieceAt = (draft, cell) => piecesOf(draft).find((piece) => piece.cell === cell);

/** @template Item @param {Item[]} list @param {number} index @param {Item} item */
const replaced = (list, index, item) => [...list.slice(0, index), item, ...list.slice(index + 1)];

/** One past the last adds it.
 * @param {Draft} draft @param {number} index @param {Partial<DraftSite>} changes @returns {Draft} */
export const withSite = (draft, index, changes) => ({
  ...draft,
  sites: replaced(draft.sites, index, { ...draft.sites[index], ...changes }),
});

/** @param {Draft} draft @param {Omit<Piece, "cell">} piece @param {Cell} cell @returns {Draft} */
export function moved(draft, { kind, index, end = 0 }, cell) {
  if (kind === "boat") return { ...draft, boats: replaced(draft.boats, index, cell) };
  if (kind === "site") return withSite(draft, index, { cell });
  if (kind === "jetty") return withJetty(draft, cell);
  if (kind === "mortar") return { ...draft, mortar: cell };
  const crossing = draft.crossings[index];
  const ends = kind === "end" ? replaced(crossing.ends, end, cell) : crossing.ends;
  const fall = kind === "end" ? fallFor(draft, ends) : cell;
  return { ...draft, crossings: replaced(draft.crossings, index, { ...crossing, ends, fall }) };
}

/** A crossing goes with any of its parts.
 * @param {Draft} draft @param {Piece[]} pieces @returns {Draft} */
export function without(draft, pieces) {
  /** @param {Piece["kind"][]} kinds @returns {(_: unknown, index: number) => boolean} */
  const stays =
    (...kinds) =>
    (_, index) =>
      !pieces.some((piece) => kinds.includes(piece.kind) && piece.index === index);
  return {
    ...(stays("jetty")(null, 0) ? draft : withJetty(draft, "")),
    mortar: stays("mortar")(null, 0) ? draft.mortar : "",
    boats: draft.boats.filter(stays("boat")),
    sites: draft.sites.filter(stays("site")),
    crossings: draft.crossings.filter(stays("end", "fall")),
  };
}
