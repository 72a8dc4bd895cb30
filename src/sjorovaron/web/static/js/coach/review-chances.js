// The pirates' chances as figures: at a position, in words, and on their cards.

import { byId, find, html } from "../lib/dom.js";
import { language } from "../lib/page.js";
import { t } from "../lib/words.js";

const percents = new Intl.NumberFormat(language, { style: "percent" });

/** 0% and 100% are kept for what is certain.
 * @param {number} chance in per cent */
export const percent = (chance) => percents.format((chance % 100 ? Math.min(Math.max(chance, 1), 99) : chance) / 100);

/** A very long game has chances only for some of its positions.
 * @param {Api.Graph} graph @param {number} position */
export const chancesAt = ({ positions, chances }, position) => chances[positions.findLastIndex((at) => at <= position)];

/** The nearest one from here back that has chances of its own.
 * @param {Api.Graph} graph @param {number} position */
export const judgedAt = ({ positions }, position) => positions.findLast((at) => at <= position) ?? position;

/** Each with the swatch of his band, so the cards are the graph's key.
 * @param {Api.Graph} graph @param {number} position @param {(seat: number) => string} pirate */
export function showOnTheCards(graph, position, pirate) {
  const chances = chancesAt(graph, position);
  const rest = Math.max(0, Math.round(100 - chances.reduce((sum, chance) => sum + chance, 0)));
  byId("screen").classList.toggle("unjudged", judgedAt(graph, position) !== position);
  byId("no-winner").textContent = t("review.no_winner", { chance: percent(rest) });
  for (const [seat, card] of byId("pirate-cards").querySelectorAll(".pirate-card").entries()) {
    const gauge = () => html("span", { class: "gauge" }, html("i", { class: "swatch", "data-pirate": pirate(seat) }));
    const figure =
      card.querySelector(".chance") ?? card.appendChild(html("span", { class: "chance", role: "img" }, gauge(), "-"));
    figure.lastChild?.replaceWith(percent(chances[seat]));
    find(".swatch", HTMLElement, figure).style.width = `${chances[seat]}%`;
    for (const name of ["title", "aria-label"])
      figure.setAttribute(name, t("review.chance", { chance: percent(chances[seat]) }));
  }
}
