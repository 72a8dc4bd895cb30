// The roll call: who each pirate is, and in words where everybody is.

import { chart } from "../board/chart.js";
import { byId, html, portrait } from "../dom.js";
import { t } from "../lib/words.js";
import { bearing, whereabouts } from "./bearings.js";

/** @import { Company } from "./company.js" */

/** @param {Company} company @param {State} state */
export function drawRollCall(company, state) {
  const us = company.yours.includes(state.turn) ? state.turn : company.yours[0];
  const here = state.pirates[us]?.at;
  /** @param {Cell} cell */
  const where = (cell) =>
    [whereabouts(cell), here && here !== cell && t("bearing.from_you", { bearing: bearing(here, cell) })]
      .filter(Boolean)
      .join("; ");

  const pirates = company.seats.map(({ pirate, name }, seat) => {
    const { at } = state.pirates[seat];
    const facts = [...document.querySelectorAll(`.mate[data-seat="${seat}"] [role=img]`)].map((fact) =>
      fact.getAttribute("title"),
    );
    return html(
      "li",
      {},
      portrait(pirate),
      html(
        "div",
        {},
        html(
          "h3",
          {},
          [t(`pirate.${pirate}.name`), name ?? (company.isYou(seat) && t("you.name"))].filter(Boolean).join(" – "),
        ),
        html("p", { class: "note" }, t(`pirate.${pirate}.story`)),
        html("p", {}, `${[at && t("bearing.is", { where: where(at) }), ...facts].filter(Boolean).join(". ")}.`),
      ),
    );
  });
  const chest = state.chest === "raft" ? state.raft : String(state.chest);
  const things = [
    ...(chest in chart.cells ? [t("bearing.chest", { where: where(chest) })] : []),
    ...Object.keys(state.washed_up).map((cell) => t("bearing.washed_up", { where: where(cell) })),
  ];
  byId("roll").replaceChildren(...pirates, ...things.map((line) => html("li", {}, line)));
}
