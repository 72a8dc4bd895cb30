// The end: who won and how, the game in a few figures, and what to do next.

import { byId, find, html, sprite, svg } from "../../lib/dom.js";
import { guardNew } from "../../lib/presses.js";
import { t } from "../../lib/words.js";
import { setActionBar } from "../turn/action-bar.js";
import { endingFigures } from "./ending-figures.js";

const dialog = find("#ending", HTMLDialogElement);

/** @param {Players} players @param {Api.GameState} state @param {Api.GameEvent[]} story */
export function showEnding(players, { winner, ending }, story) {
  const won = (/** @type {number} */ seat) =>
    players.isYou(seat) ? t("ending.you_won") : t("ending.won", { name: players.name(seat) });
  const title = winner === null ? t("ending.nobody") : won(winner);
  const how = t(`ending.${ending}`, { who: winner === null ? "" : players.who(winner) });
  const scene = [
    sprite(`scene-${ending}`),
    winner !== null && sprite(players.pirate(winner), "translate(-14 24)"),
    ending === "boat" && sprite("scene-boat-front"),
  ];

  byId("ending-picture").replaceChildren(svg("svg", { viewBox: "-120 -70 240 120", "aria-hidden": true }, ...scene));
  byId("ending-title").textContent = title;
  byId("ending-story").textContent = how;
  byId("ending-figures").replaceChildren(
    ...Object.entries(endingFigures(story)).map(([name, count]) =>
      html("li", {}, html("b", {}, String(count)), t(`ending.${name}`, { count })),
    ),
  );

  const open = () => dialog.open || dialog.showModal();
  const seenBefore = document.querySelector("[data-verb=result]");
  setActionBar({ title, note: how, calls: [{ verb: "result", label: t("ending.result"), press: open }] });
  if (seenBefore) return;
  open();
  guardNew([dialog], "strict");
}
