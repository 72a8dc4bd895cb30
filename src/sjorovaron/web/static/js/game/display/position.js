// What is worth pointing out while it is off the screen.

import { centre, chart, steps } from "../../board/grid.js";
import { setPointers } from "../../board/pointers.js";
import { picture, portrait } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { exits } from "../turn/goal.js";

/** @import { Players } from "../players.js" */

/** @param {Players} players @param {State} state @param {Cell | null} site if this screen may show it */
export function pointOut(players, state, site) {
  const chest = state.chest === "raft" && state.rider === null ? state.raft : String(state.chest);
  const fleeing = state.chest === state.turn && players.yours.includes(state.turn);
  /** @param {Cell} cell @param {string} name @param {number} size */
  const pointerTo = (cell, name, size) => ({
    at: centre(cell),
    label: t(`table.show_${name}`),
    key: `${name} ${cell}`,
    face: () => picture(name, size, size),
  });
  const here = state.pirates[state.turn].at ?? "";
  const nearest = (/** @type {Cell[]} */ cells) => cells.sort((a, b) => steps(here, a) - steps(here, b)).slice(0, 2);
  setPointers([
    ...(site ? [pointerTo(site, "cross", 40)] : []),
    ...(chest in chart.cells ? [pointerTo(chest, "chest", 26)] : []),
    ...(fleeing ? nearest(exits(state)).map((cell) => pointerTo(cell, cell in chart.boats ? "boat" : "raft", 48)) : []),
    ...Object.keys(state.washed_up).map((cell) => pointerTo(cell, "piece", 22)),
    ...state.pirates.flatMap(({ at }, seat) => {
      const label = t("table.show", { whom: players.name(seat) });
      return at
        ? [{ at: centre(at), label, key: players.pirate(seat), face: () => portrait(players.pirate(seat)) }]
        : [];
    }),
  ]);
}
