// Draws a position: on the board, on the cards, and as pointers to what is off the screen.

import { picture, portrait } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { drawStatusTab } from "../scenes/banners.js";
import { exits } from "../turn/goal.js";
import { drawPirateCards } from "./pirate-cards.js";

/** @param {Board} board @param {Players} players @param {Api.GameState} state
 * @param {Cell | null} site if this screen may show it @param {number} extra which extra turn is being played, or 0 */
export function drawPosition(board, players, state, site, extra) {
  const pirates = players.seats.map((seat) => seat.pirate);
  board.show(state, pirates, site, players.rules.wound_turns);
  drawPirateCards(board, players, state);
  drawStatusTab(players, state, extra);
  board.pointers.set(worthPointingAt(board.grid, players, state, site));
}

/** @param {Grid} grid @param {Players} players @param {Api.GameState} state @param {Cell | null} site */
function worthPointingAt(grid, players, state, site) {
  const chest = state.chest === "raft" && state.rider === null ? state.raft : String(state.chest);
  const fleeing = state.chest === state.turn && players.yours.includes(state.turn);
  /** @param {Cell} cell @param {string} name @param {number} size */
  const pointerTo = (cell, name, size) => ({
    at: grid.centre(cell),
    label: t(`table.show_${name}`),
    key: `${name} ${cell}`,
    face: () => picture(name, size, size),
  });
  const here = state.pirates[state.turn].at ?? "";
  const waysOut = (fleeing ? exits(grid, state) : [])
    .sort((a, b) => grid.steps(here, a) - grid.steps(here, b))
    .slice(0, 2);
  return [
    ...(site ? [pointerTo(site, "cross", 40)] : []),
    ...(chest in grid.layout.cells ? [pointerTo(chest, "chest", 26)] : []),
    ...waysOut.map((cell) => pointerTo(cell, cell in grid.layout.boats ? "boat" : "raft", 48)),
    ...Object.keys(state.washed_up).map((cell) => pointerTo(cell, "piece", 22)),
    ...state.pirates.flatMap(({ at }, seat) => {
      const [key, label] = [players.pirate(seat), t("table.show", { whom: players.name(seat) })];
      return at ? [{ at: grid.centre(at), label, key, face: () => portrait(key) }] : [];
    }),
  ];
}
