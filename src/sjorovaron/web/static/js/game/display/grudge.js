// Hook's grudge: while the computer plays him, his card shows whom he is after.

import { byId, icon, portrait } from "../../lib/dom.js";
import { isAvenger } from "../../lib/levels.js";
import { t } from "../../lib/words.js";
import { labelledFact } from "./pirate-cards.js";

/** Call it after the cards are drawn.
 * @param {Players} players @param {Api.GameState} state @param {Api.GameEvent[]} story up to that state */
export function drawGrudge(players, state, story) {
  const hook = players.seats.findIndex(isAvenger);
  const foe = foeOf(hook, state, story);
  const words = foe === null ? "" : t("card.grudge", { whom: players.whom(foe) });
  const shown = byId("pirate-cards").querySelector(".grudge");
  if (shown?.getAttribute("title") === words) return;
  shown?.remove();
  if (foe === null) return;
  const grudge = labelledFact("grudge", words, portrait(players.pirate(foe)));
  grudge.prepend(icon("shoot"));
  byId("pirate-cards").querySelector(`[data-seat="${hook}"] .holds`)?.append(grudge);
}

/** Whoever last fired a pistol at him, while he hunts that one: see `Avenger` in bots/styles.
 * @param {number} hook @param {Api.GameState} state @param {Api.GameEvent[]} story */
function foeOf(hook, { phase, pirates }, story) {
  if (hook < 0 || phase !== "battle") return null;
  const shot = story.findLast((event) => event.type === "fired" && event.weapon === "pistol" && event.target === hook);
  if (shot?.type !== "fired") return null;
  const stands = (/** @type {number} */ seat) => !pirates[seat].out && pirates[seat].wounded === null;
  return stands(hook) && stands(shot.seat) ? shot.seat : null;
}
