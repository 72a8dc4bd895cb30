// The two ways to play with one press: against bots, and in a lobby. The page's data must have the pirates.

import { usualLevels } from "../lib/levels.js";
import { data } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { withPassword } from "../lib/refusal-handling.js";
import { goToGame, startGame } from "../seats/tokens.js";

/** @returns {Api.SeatShown[]} */
export const usualSeats = () =>
  [null, ...usualLevels()].map((bot, seat) => ({ pirate: data.pirates[seat], name: null, bot }));

/** @param {string} island */
export const quickGame = (island) => startGame({ island, seats: usualSeats(), rules: {}, draw_lots: true });

/** @param {string} [island] */
export async function openLobby(island) {
  goToGame(await withPassword((password) => transport.openLobby(password, island)), []);
}
