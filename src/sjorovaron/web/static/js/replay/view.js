// Shows the game at a position, or acts out the step that leads there.

import { camera } from "../board/camera.js";
import { clearTrails } from "../board/effects.js";
import { centre, playable } from "../board/grid.js";
import { Pieces } from "../board/pieces.js";
import { drawDice } from "../game/display/dice.js";
import { drawPirateCards } from "../game/display/pirate-cards.js";
import { drawPirateList } from "../game/display/pirate-list.js";
import { pointOut } from "../game/display/position.js";
import { Players } from "../game/players.js";
import { drawStatusTab } from "../game/scenes/banners.js";
import { animateEvent } from "../game/scenes/event-animations.js";
import { announce } from "../game/turn/action-bar.js";
import { byId } from "../lib/dom.js";
import { data } from "../lib/page.js";
import { ReplayLog } from "./log.js";
import { actorAt, eventCountAt, eventsAt, FIRST, stateAt, stopBefore, story } from "./timeline.js";

/** Events that are seen in the new state itself, so it is drawn before them. */
const SHOWN_IN_STATE = ["boat_picked", "wounded", "sat_out", "learned_site", "casting_off"];

export const players = new Players(/** @type {TableReport} */ ({ ...data, yours: [] }));
const pieces = new Pieces(players.seats);
const replayLog = new ReplayLog(players);

/** @type {number | null} The position that is on the table, or null in the middle of a step. */
let shown = null;
let drawn = stateAt(FIRST);

byId("open-pirate-list").addEventListener("click", () => drawPirateList(players, drawn));

/** @param {number | null} position */
function settle(position) {
  shown = position;
  byId("screen").dataset.position = String(position ?? "");
}

/** @param {State} state */
function draw(state) {
  const site = state.chest === "buried" ? data.site : null;
  drawn = state;
  pieces.draw(state, site);
  drawPirateCards(players, state);
  drawStatusTab(players, state, replayLog.extra);
  pointOut(players, state, site);
}

/** @param {number} position @param {boolean} whole whether to show the whole island, and not who has just played */
export function show(position, whole) {
  const state = stateAt(position);
  replayLog.turnTo(eventCountAt(position));
  drawDice(story.slice(0, eventCountAt(position)));
  clearTrails();
  draw(state);
  settle(position);
  const { at } = state.pirates[actorAt(position)];
  camera.show(at && !whole ? [centre(at)] : playable);
}

/** @param {number} position @param {AbortSignal} interruption */
export async function perform(position, interruption) {
  const from = stopBefore(position);
  if (shown !== from) show(from, false);
  settle(null);
  // The camera stays with what has happened, and goes to the next pirate only when he does something.
  const turn = eventsAt(from).findLast((event) => event.type === "turn_began");
  if (turn) await animateEvent(turn, pieces, players, stateAt(from));
  for (let next = from + 1; next <= position; next++) {
    const state = stateAt(next);
    for (const event of eventsAt(next)) {
      if (interruption.aborted) return;
      if (SHOWN_IN_STATE.includes(event.type)) draw(state);
      if (event.type !== "turn_began") await animateEvent(event, pieces, players, state);
      announce(replayLog.writeNext());
    }
    draw(state);
  }
  settle(position);
}
