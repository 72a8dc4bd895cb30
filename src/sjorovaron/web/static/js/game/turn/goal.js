// What the pirate to play is trying to do: one line, and the cells that it is about.

import { t } from "../../lib/words.js";

/** Where the chest can leave the island.
 * @param {Grid} grid @param {Api.GameState} state */
export function exits({ layout: { kinds } }, state) {
  const jetty = Object.keys(kinds).filter((cell) => kinds[cell] === "jetty");
  return [...state.boats, ...(state.raft === "moored" ? jetty : [])];
}

/** @param {Grid} grid @param {Players} players @param {Api.Report} report @param {Cell | null} site if this screen may show it
 * @returns {{ line: string, cells: Cell[] }} */
export function goal(grid, players, { state, choices }, site) {
  const me = state.pirates[state.turn];
  const plain = (/** @type {string} */ key, /** @type {Cell[]} */ cells = []) => ({ line: t(`goal.${key}`), cells });
  const about = (/** @type {string} */ key, /** @type {number} */ seat) => ({
    line: t(`goal.${key}`, { name: players.name(seat) }),
    cells: [state.pirates[seat].at ?? ""],
  });
  if (me.swimming && !state.steps) return plain(choices.length > 1 ? "swim" : "swept");
  if (state.rider === state.turn) return plain("sail");
  if (state.casting_off === state.turn) return plain("hold_out");
  if (state.chest === state.turn) return plain("escape", exits(grid, state));
  if (state.casting_off !== null) return about("stop_boat", state.casting_off);
  if (state.phase === "hunt" && me.knows) {
    if (!site) return plain(me.at && me.at in grid.layout.sites && !state.steps ? "dig_if_here" : "dig_secret");
    if (me.at === site && !state.steps) return plain("dig_here");
    return { line: t("goal.dig", { site: grid.layout.sites[site] }), cells: [site] };
  }
  const others = state.pirates.filter((other) => other !== me);
  const away = (/** @type {Api.PirateState} */ other) => grid.steps(me.at ?? "", other.at ?? "");
  const hasLoot = (/** @type {Api.PirateState} */ other) =>
    other.pieces || state.chest === state.pirates.indexOf(other);
  const lying = others.filter((other) => other.wounded !== null && hasLoot(other));
  const prey = state.pirates.indexOf(lying.sort((a, b) => away(a) - away(b))[0]);
  if (prey >= 0) return about(state.pirates[prey].swimming ? "rob_swimmer" : "rob", prey);
  if (state.phase !== "flight") {
    const washedUp = Object.keys(state.washed_up);
    if (washedUp.length) return plain("washed_up", washedUp);
    if (site) return { line: t("goal.ambush", { site: grid.layout.sites[site] }), cells: [site] };
    const holders = others.flatMap((other) => (other.at && (other.pieces || other.knows) ? [other.at] : []));
    return plain(state.phase, holders);
  }
  const holder = typeof state.chest === "number" ? state.chest : state.rider;
  if (holder !== null) return about("chase", holder);
  return plain(state.chest_is, [state.chest === "raft" ? state.raft : String(state.chest)]);
}
