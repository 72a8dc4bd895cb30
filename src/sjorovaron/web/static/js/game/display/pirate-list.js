// A dialog that tells who each pirate is, and in words where everybody is.

import { byId, html, portrait } from "../../lib/dom.js";
import { hasCharacter } from "../../lib/levels.js";
import { t } from "../../lib/words.js";
import { directionText, locationText } from "./directions.js";

/** @param {Grid} grid @param {Players} players @param {Api.GameState} state */
export function drawPirateList(grid, players, state) {
  const us = players.yours.includes(state.turn) ? state.turn : players.yours[0];
  const here = state.pirates[us]?.at;
  /** @param {Cell} cell */
  const where = (cell) =>
    [
      locationText(grid, cell),
      here && here !== cell && t("where.from_you", { direction: directionText(grid, here, cell) }),
    ]
      .filter(Boolean)
      .join("; ");

  const pirates = players.seats.map(({ pirate, name, bot }, seat) => {
    const { at } = state.pirates[seat];
    const facts = [...document.querySelectorAll(`.pirate-card[data-seat="${seat}"] [role=img]`)].map((fact) =>
      fact.getAttribute("title"),
    );
    const names = [t(`pirate.${pirate}.name`), name ?? (players.isYou(seat) && t("you.name"))];
    const title = html("h3", {}, names.filter(Boolean).join(" – "));
    const story = html("p", { class: "note" }, t(`pirate.${pirate}.story`));
    const style =
      hasCharacter({ bot }) &&
      html("p", {}, html("b", {}, `${t(`pirate.${pirate}.style`)}. `), t(`pirate.${pirate}.habit`));
    const now = html("p", {}, `${[at && t("where.is", { where: where(at) }), ...facts].filter(Boolean).join(". ")}.`);
    return html("li", {}, portrait(pirate), html("div", {}, title, story, style, now));
  });
  const chest = state.chest === "raft" ? state.raft : String(state.chest);
  const things = [
    ...(chest in grid.layout.cells ? [t("where.chest", { where: where(chest) })] : []),
    ...Object.keys(state.washed_up).map((cell) => t("where.washed_up", { where: where(cell) })),
  ];
  byId("pirate-list-items").replaceChildren(...pirates, ...things.map((line) => html("li", {}, line)));
}
