// A crew's wins so far, on the ending and in the lobby.

import { byId, html, icon, portrait, redraw } from "../lib/dom.js";
import { myGames } from "../lib/my-games.js";
import { pageAddress } from "../lib/page.js";
import { attempt } from "../lib/refusal-handling.js";
import { nameOf, t } from "../lib/words.js";
import { gamesOfCrew, standing } from "./standing.js";

/** @import { Player } from "./standing.js" */

/** @type {Promise<Api.Summary[]> | undefined} */
let games;

/** @param {Pick<Player, "kind" | "seat">} player */
export const playerName = ({ kind, seat }) => (kind === "person" ? nameOf(seat) : t(`score.${kind}`));

/** @param {Player} player */
export const playerFace = ({ kind, seat }) =>
  kind === "computer" ? html("span", { class: "portrait computer" }, icon("bot")) : portrait(seat.pirate);

/** The host is asked once for all that a page shows of them.
 * @param {string} [ended] */
export function gamesSoFar(ended) {
  games ??= myGames(ended);
  return games;
}

/** @param {Api.SeatShown[]} seats @param {string} [ended] the game that has just been played, which alone is no tally */
export function showTally(seats, ended) {
  const shown = gamesSoFar(ended).then((all) => {
    const theirs = gamesOfCrew(all, seats);
    byId("tally").hidden = theirs.every(({ id }) => id === ended);
    redraw(byId("tally"), theirs, () => tally(theirs));
  });
  return attempt(shown, () => {}); // the page is whole without it
}

/** @param {Api.Summary[]} theirs */
function tally(theirs) {
  // In a lobby, this tab holds the seat.
  const target = document.body.dataset.page === "lobby" && "_blank";
  const title = html("a", { href: pageAddress("score").href, target }, t("score.after", { count: theirs.length }));
  const entries = standing(theirs).map((player) =>
    html("li", {}, playerFace(player), html("span", {}, playerName(player)), " ", html("b", {}, String(player.wins))),
  );
  return [html("h2", { id: "tally-title" }, title), html("ol", {}, ...entries)];
}
