// The big moments of the game, in words.

import { participants } from "../game/display/log-sentences.js";
import { nameOf, t } from "../lib/words.js";
import { FIRST } from "./timeline.js";

/** @typedef {{ position: number, icon: string, pirate: string | null, words: string }} Highlight */

/** @param {Timeline} timeline @param {Api.SeatShown[]} seats @param {string} site its name
 * @returns {Highlight[]} in order, and at most one for each position */
export function findHighlights(timeline, seats, site) {
  const { last, story, stateAt, eventsAt, actorAt } = timeline;
  const positions = Array.from({ length: last }, (_, n) => FIRST + n);
  const largestHand = (/** @type {number} */ position) => Math.max(...stateAt(position).pirates.map((p) => p.pieces));
  // The long battle has its milestones too: each time that somebody holds more of the map than anybody has before.
  const records = [4, 5, 6, 7].map((count) => {
    const position = positions.find((each) => largestHand(each) >= count);
    return position && largestHand(position) === count && eventsAt(position).findLast((e) => e.type === "took_pieces");
  });
  const milestones = [story.find((event) => event.type === "fired" && event.hit), ...records];

  const between = positions.slice(1, -1).flatMap((position) => {
    const all = eventsAt(position).flatMap((event) => {
      const kind = kindOf(event, milestones.includes(event));
      if (!kind) return [];
      const { seat, other } = participants(event);
      const [who, whom] = [seat, other].map((each) => seats[each ?? actorAt(position)]);
      const blanks = { who: nameOf(who), other: nameOf(whom), count: largestHand(position) };
      return [{ position, icon: kind[1], pirate: who.pirate, words: t(`replay.moment.${kind[0]}`, blanks) }];
    });
    return all.length ? [{ ...all[0], words: all.map(({ words }) => words).join(" ") }] : [];
  });
  const start = { position: FIRST, icon: "dig", pirate: null, words: t("replay.site", { site }) };
  const { ending, winner } = timeline.finalState;
  const seat = winner === null ? null : seats[winner];
  const words = ending ? t(`ending.${ending}`, { who: seat ? nameOf(seat) : "" }) : t("replay.ended");
  const end = { position: last, icon: "flag", pirate: seat?.pirate ?? null, words };
  return last === FIRST ? [end] : [start, ...between, end];
}

/** @param {Api.GameEvent} event @param {boolean} isMilestone @returns {[key: string, icon: string] | false} */
function kindOf(event, isMilestone) {
  switch (event.type) {
    case "fired":
      return isMilestone && ["first_hit", "shoot"];
    case "took_pieces":
      return isMilestone && ["gathered", "scrap"];
    case "learned_site":
      return ["learned_site", "map"];
    case "searched":
      return event.found && (event.chest === "buried" ? ["dug_up", "dig"] : ["recovered", "chest"]);
    case "took_chest":
      return [event.victim === null ? "recovered" : "robbed", "chest"];
    case "chest_dropped":
      return event.chest !== "loose" && [event.chest, event.chest === "sunk" ? "float" : "jump"];
    case "went_out":
      return [`went_out.${event.fate}`, "skull"];
    case "raft_moved":
      return event.how === "launched" && ["launched", "sail"];
    case "boarded":
      return ["boarded", "sail"];
    case "casting_off":
      return ["casting_off", "home"];
    case "destroyed":
      return [event.vessel, "mortar"];
    default:
      return false;
  }
}
