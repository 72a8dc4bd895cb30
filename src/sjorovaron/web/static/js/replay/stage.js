// Shows the table at a position, or acts out the step that leads there.

import { camera } from "../board/camera.js";
import { centre, playable } from "../board/chart.js";
import { sweepTrails } from "../board/effects.js";
import { Pieces } from "../board/pieces.js";
import { byId } from "../dom.js";
import { data } from "../page.js";
import { Company } from "../table/company.js";
import { drawCrew } from "../table/crew.js";
import { layOutDice } from "../table/dice.js";
import { announce } from "../table/helm.js";
import { flyPennant } from "../table/moments.js";
import { drawRollCall } from "../table/roll-call.js";
import { actOut } from "../table/scenes.js";
import { pointOut } from "../table/sights.js";
import { Chronicle } from "./chronicle.js";
import { actorAt, eventsAt, FIRST, stateAt, stopBefore, story, toldAt } from "./reel.js";

/** Events that are seen in the new state itself, so it is drawn before them. */
const AFTERMATH = ["boat_picked", "wounded", "sat_out", "learned_site", "casting_off"];

export const company = new Company(/** @type {TableReport} */ ({ ...data, yours: [] }));
const pieces = new Pieces(company.seats);
const chronicle = new Chronicle(company);

/** @type {number | null} The position that is on the table, or null in the middle of a step. */
let shown = null;
let drawn = stateAt(FIRST);

byId("open-roll-call").addEventListener("click", () => drawRollCall(company, drawn));

/** @param {number | null} position */
function settle(position) {
  shown = position;
  byId("table").dataset.position = String(position ?? "");
}

/** @param {State} state */
function draw(state) {
  const site = state.chest === "buried" ? data.site : null;
  drawn = state;
  pieces.draw(state, site);
  drawCrew(company, state);
  flyPennant(company, state, chronicle.extra);
  pointOut(company, state, site);
}

/** @param {number} position @param {boolean} whole whether to show the whole island, and not who has just played */
export function show(position, whole) {
  const state = stateAt(position);
  chronicle.turnTo(toldAt(position));
  layOutDice(story.slice(0, toldAt(position)));
  sweepTrails();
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
  if (turn) await actOut(turn, pieces, company, stateAt(from));
  for (let next = from + 1; next <= position; next++) {
    const state = stateAt(next);
    for (const event of eventsAt(next)) {
      if (interruption.aborted) return;
      if (AFTERMATH.includes(event.type)) draw(state);
      if (event.type !== "turn_began") await actOut(event, pieces, company, state);
      announce(chronicle.writeNext());
    }
    draw(state);
  }
  settle(position);
}
