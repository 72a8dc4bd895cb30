// What the logbook says of each event, as keys of the catalogue.

import { placeName } from "./directions.js";

/** @typedef {[key: string, blanks?: Record<string, string | number>]} Sentence */

/** Whom an event is about, and to whom it was done.
 * @param {Api.GameEvent} event */
export function participants(event) {
  const seat = "seat" in event ? event.seat : "winner" in event ? event.winner : null;
  return { seat, other: "target" in event ? event.target : "victim" in event ? event.victim : null };
}

/** @param {Api.GameEvent} event @param {Grid} grid @returns {Sentence[]} */
export function sentences(event, grid) {
  switch (event.type) {
    case "turn_began":
    case "called":
    case "die_thrown":
      return [];
    case "walked": {
      const place = placeName(grid, event.route[event.route.length - 1]);
      const key = event.ashore ? "log.came_ashore" : place ? "log.walked_to" : "log.walked";
      return [[key, { count: event.route.length, place }]];
    }
    case "waited":
      return [[event.at_mortar ? "log.waited_at_mortar" : "log.waited"]];
    case "crossed":
      return [[`log.crossed.${event.call}`]];
    case "fell":
      return [[`log.fell.${event.into === "ravine" ? "ravine" : event.call}`]];
    case "floated":
      return event.to_sea ? [] : [["log.floated"]];
    case "fired":
      return [[`log.fired.${event.weapon}.${event.hit ? "hit" : "miss"}`]];
    case "wounded":
      return [["log.wounded", { count: event.turns }]];
    case "sat_out":
      return [[event.turns_left ? "log.sat_out" : "log.sat_out_last", { count: event.turns_left }]];
    case "went_out":
      return [[`log.went_out.${event.fate}`]];
    case "took_pieces":
      return [[event.victim === null ? "log.took_washed" : "log.took_pieces", { count: event.count }]];
    case "took_chest":
      return [[event.victim === null ? "log.took_loose_chest" : "log.took_chest"]];
    case "pieces_washed_up":
      return [["log.washed_up", { count: event.count }]];
    case "learned_site":
      if (!event.extra_turns) return [["log.learned_site"]];
      return [["log.learned_site"], ["log.extra_turns", { count: event.extra_turns }]];
    case "searched":
      return [
        [`log.searched.${event.chest}.${event.found ? "found" : "failed"}`, { place: placeName(grid, event.cell) }],
      ];
    case "chest_dropped":
      return [[`log.chest_dropped.${event.chest}`]];
    case "raft_moved":
      return [[`log.raft_moved.${event.how}`]];
    case "destroyed":
      return [[`log.destroyed.${event.vessel}`]];
    case "game_ended":
      return [[`ending.${event.ending}`]];
    default:
      return [[`log.${event.type}`]];
  }
}
