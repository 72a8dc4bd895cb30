// What each tool does. A stroke is worked out afresh from the draft that it began on, so it can be shown while it is
// under way, and then be kept as one step or dropped.

import { endsAcross, withCrossing } from "./crossings.js";
import { gridOf } from "./draft.js";
import { newSite } from "./landmarks.js";
import { moved, NEEDED, pieceAt, piecesOf, withSite } from "./pieces.js";
import { drawRiver } from "./river.js";
import { erase, paint, patchAt } from "./terrain-edits.js";

/** @import { Terrain } from "./draft.js" */
/** @import { Landmarks } from "./landmarks.js" */
/** @typedef {Terrain | "river" | "eraser" | "move" | keyof typeof NEEDED | DraftCrossing["kind"]} ToolName */
/** A brush reaches so many cells from its middle.
 * @typedef {{ name: ToolName, reach: number | "fill" }} Tool */

const BRUSHES = ["land", "jungle", "rock", "chasm", "lake", "water", "sea", "eraser"];

/** @param {ToolName} name */
export const isBrush = (name) => BRUSHES.includes(name);

/** The piece that a stroke from here drags. Two crossings may share an end, so their tools start a new one there.
 * @param {Tool} tool @param {Draft} draft @param {Cell} cell */
export function grabbed({ name }, draft, cell) {
  const piece = isBrush(name) || name === "river" ? undefined : pieceAt(draft, cell);
  return piece?.kind === "end" && (name === "jump" || name === "ford") && isIslet(draft, cell) ? undefined : piece;
}

/** @param {Draft} draft @param {Cell} cell */
const isIslet = (draft, cell) => patchAt(draft, cell).length === 1;

/** The cells that a tool touches along a path.
 * @param {Tool} tool @param {Draft} draft @param {Cell[]} path */
export function covered({ name, reach }, draft, path) {
  // However large the eraser is, it takes one piece at a time.
  if (!isBrush(name) || (name === "eraser" && pieceAt(draft, path[0]))) return path;
  if (reach === "fill") return patchAt(draft, path[0]);
  const grid = gridOf(draft);
  return [...new Set([...new Set(path)].flatMap((cell) => grid.around(cell, reach)))];
}

/** @param {Draft} draft @param {keyof typeof NEEDED} kind */
export const countOf = (draft, kind) => piecesOf(draft).filter((piece) => piece.kind === kind).length;

/** @param {Tool} tool @param {Draft} draft @param {Cell[]} path neighbours, in the order in which they were passed
 * @param {Landmarks} landmarks @returns {Draft} */
export function stroke(tool, draft, path, landmarks) {
  const [first, last] = [path[0], path[path.length - 1]];
  const piece = grabbed(tool, draft, first);
  if (piece) return first === last ? draft : moved(draft, piece, last);
  switch (tool.name) {
    case "move":
      return draft;
    case "river":
      return drawRiver(draft, path);
    case "eraser":
      return erase(draft, first, covered(tool, draft, path));
    case "jump":
    case "ford": {
      const ends = first === last ? endsAcross(draft, first) : [first, last];
      return ends ? withCrossing(draft, tool.name, ends) : draft;
    }
    case "jetty":
    case "mortar":
      return moved(draft, { kind: tool.name, index: 0 }, last);
    case "boat":
    case "site": {
      const index = countOf(draft, tool.name);
      if (index >= NEEDED[tool.name]) return draft;
      if (tool.name === "site") return withSite(draft, index, newSite(landmarks, draft, last));
      return moved(draft, { kind: "boat", index }, last);
    }
    default:
      return paint(draft, covered(tool, draft, path), tool.name);
  }
}
