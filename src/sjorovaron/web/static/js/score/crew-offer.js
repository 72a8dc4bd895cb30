// The button that offers a stronger or a milder crew, on the front page and on the ending.

import { find, html, redraw } from "../lib/dom.js";
import { keepUsualLevels, usualLevels } from "../lib/levels.js";
import { guardNew } from "../lib/presses.js";
import { pressToLeave } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { startGame } from "../seats/tokens.js";
import { betterMatch, levelsOf, sameLevels } from "./crew-match.js";

const button = find("#crew-offer", HTMLButtonElement);

/** A press starts `game` with the other crew. If the old one was Play now's, the new one takes its place there.
 * @param {Api.Summary[]} games the latest first @param {GameSetUp} game @param {HTMLElement} error */
export function offerAnotherCrew(games, game, error) {
  const offer = betterMatch(games, game.seats);
  // It comes late, and moves the buttons below.
  if (offer && button.hidden && button.parentElement) guardNew([button.parentElement]);
  button.hidden = !offer;
  if (!offer) return;
  const { kind, wins } = offer;
  const note = t(`crew_offer.${kind === "stronger" ? kind : "milder"}_note`, { wins, games: offer.games });
  redraw(button, [kind, note], () => [html("span", {}, t(`crew_offer.${kind}`), html("small", {}, note))]);
  const seats = offer.seats.map(({ pirate, name, bot }) => ({ pirate, name, bot }));
  button.onclick = () => {
    const alone = seats.filter(({ bot }) => !bot).length === 1;
    if (alone && sameLevels(levelsOf(game.seats), usualLevels())) keepUsualLevels(levelsOf(seats));
    pressToLeave(button, error, () => startGame({ ...game, seats }));
  };
}
