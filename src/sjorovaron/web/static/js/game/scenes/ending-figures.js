// A game in a few figures. They are counted from its events, as the logbook is written from them.

const NOTHING_YET = ["turn_began", "called", "die_thrown"];

/** The last round in which anything happened. The state's may be the next: a boat gets away as a new round begins.
 * @param {Api.GameEvent[]} story */
export function roundsPlayed(story) {
  const played = story.slice(0, story.findLastIndex((event) => !NOTHING_YET.includes(event.type)) + 1);
  return played.findLast((event) => event.type === "turn_began")?.round ?? 0;
}

/** @param {Api.GameEvent[]} story */
export function endingFigures(story) {
  /** @param {(event: Api.GameEvent) => boolean} counts */
  const total = (counts) => story.filter(counts).length;
  const fellIntoWater = (/** @type {Api.GameEvent} */ event) => event.type === "fell" && event.into === "water";
  return {
    rounds: roundsPlayed(story),
    shots: total((event) => event.type === "fired"),
    hits: total((event) => event.type === "fired" && event.hit),
    // What lay on the ground was robbed from nobody.
    robberies: total((event) => "victim" in event && event.victim !== null),
    duckings: total((event) => ["pushed", "fell_off_raft"].includes(event.type) || fellIntoWater(event)),
  };
}
