// The big moments of the game, in words.

import { chart } from "../board/grid.js";
import { data } from "../lib/page.js";
import { nameOf, t } from "../lib/words.js";
import { actorAt, eventsAt, FIRST, LAST, stateAt, story } from "./timeline.js";

/** @typedef {{ position: number, icon: string, pirate: string | null, words: string }} Highlight */

/** @type {Seat[]} */
const seats = data.seats;
const firstHit = story.find((event) => event.type === "fired" && event.hit);

/** @param {number} position */
const largestHand = (position) => Math.max(...stateAt(position).pirates.map(({ pieces }) => pieces));

/** The long battle has its milestones too: each time that somebody holds more of the map than anybody has before. */
const milestones = [4, 5, 6, 7].map((count) => {
  let position = FIRST;
  while (position < LAST && largestHand(position) < count) position++;
  return largestHand(position) === count ? position : null;
});

/** @param {GameEvent} event @param {number} position @returns {[key: string, icon: string] | false} */
function kindOf(event, position) {
  switch (event.type) {
    case "fired":
      return event === firstHit && ["first_hit", "shoot"];
    case "took_pieces":
      return (
        milestones.includes(position) &&
        event === eventsAt(position).findLast(({ type }) => type === event.type) && ["gathered", "scrap"]
      );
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

/** @param {number} position @returns {Highlight[]} */
function happenedAt(position) {
  return eventsAt(position).flatMap((event) => {
    const kind = kindOf(event, position);
    if (!kind) return [];
    const seat = "seat" in event ? event.seat : actorAt(position);
    const other = ("target" in event ? event.target : "victim" in event ? event.victim : null) ?? actorAt(position);
    const blanks = { who: nameOf(seats[seat]), other: nameOf(seats[other]), count: largestHand(position) };
    const words = t(`replay.moment.${kind[0]}`, blanks);
    return [{ position, icon: kind[1], pirate: seats[seat].pirate, words }];
  });
}

/** @returns {Highlight} */
function theEnd() {
  const { ending, winner } = stateAt(LAST);
  const seat = winner === null ? null : seats[winner];
  const words = ending ? t(`ending.${ending}`, { who: seat ? nameOf(seat) : "" }) : t("replay.ended");
  return { position: LAST, icon: "flag", pirate: seat?.pirate ?? null, words };
}

/** @type {Highlight[]} In order, and at most one for each position. */
export const highlights = [
  { position: FIRST, icon: "dig", pirate: null, words: t("replay.site", { site: chart.sites[data.site] }) },
];
for (let position = FIRST + 1; position < LAST; position++) {
  const all = happenedAt(position);
  if (all.length) highlights.push({ ...all[0], words: all.map(({ words }) => words).join(" ") });
}
if (LAST === FIRST) highlights.pop();
highlights.push(theEnd());
