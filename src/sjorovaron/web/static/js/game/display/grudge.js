// Hook's grudge: while the computer plays him, his card shows whom he is after.

import { byId, portrait } from "../../lib/dom.js";
import { hasCharacter } from "../../lib/levels.js";
import { t } from "../../lib/words.js";
import { fact } from "./pirate-cards.js";

/** That is whoever last fired a pistol at him, as in bots/styles/grudge.py.
 * @param {Players} players @param {Api.GameState} state @param {Api.GameEvent[]} story up to that state */
export function drawGrudge(players, state, story) {
  const hook = players.seats.findIndex((seat) => seat.pirate === "hook" && hasCharacter(seat));
  const shot = story.findLast((event) => event.type === "fired" && event.weapon === "pistol" && event.target === hook);
  const foe = shot?.type === "fired" && !state.pirates[hook].out && !state.pirates[shot.seat].out ? shot.seat : null;
  const words = foe === null || state.ending ? "" : t("card.grudge", { whom: players.whom(foe) });
  const shown = byId("pirate-cards").querySelector(".grudge");
  if (shown?.getAttribute("title") === words) return;
  shown?.remove();
  const card = byId("pirate-cards").querySelector(`[data-seat="${hook}"]`);
  if (foe !== null && words) card?.append(fact("grudge", words, portrait(players.pirate(foe))));
}
