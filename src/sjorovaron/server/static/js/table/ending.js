// The end: who won and how, and the rematch.

import { behind, rematch } from "../api.js";
import { byId, find, sprite, svg } from "../dom.js";
import { t } from "../words.js";
import { setHelm } from "./helm.js";

/** @import { Company } from "./company.js" */

const dialog = find("#ending", HTMLDialogElement);
const again = find("#rematch", HTMLButtonElement);

/** @param {Company} company @param {TableReport} report @param {string[]} tokens */
export function showEnding(company, { id, state: { winner, ending, round } }, tokens) {
  const won = (/** @type {number} */ seat) =>
    company.isYou(seat) ? t("ending.you_won") : t("ending.won", { name: company.name(seat) });
  const title = winner === null ? t("ending.nobody") : won(winner);
  const story = t(`ending.${ending}`, { who: winner === null ? "" : company.who(winner) });
  const scene =
    winner === null
      ? [sprite("wreck", "translate(0 -26) scale(1.5)")]
      : [sprite(company.pirate(winner), "translate(-27 0)"), sprite("chest-open", "translate(29 -21) scale(.85)")];

  byId("ending-picture").replaceChildren(svg("svg", { viewBox: "-64 -63 128 67", "aria-hidden": true }, ...scene));
  byId("ending-title").textContent = title;
  byId("ending-story").textContent = `${story} ${t("ending.rounds", { count: round })}`;
  again.hidden = !tokens.length;
  again.onclick = () => behind(again, byId("ending-error"), () => rematch(id, tokens));

  const open = () => dialog.open || dialog.showModal();
  const seenBefore = document.querySelector("[data-verb=result]");
  setHelm({ title, note: story, calls: [{ verb: "result", label: t("ending.result"), press: open }] });
  if (!seenBefore) open();
}
