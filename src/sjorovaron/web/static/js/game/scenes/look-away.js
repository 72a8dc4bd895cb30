// What a shared screen asks before it shows a secret.

import { button, html, portrait } from "../../lib/dom.js";
import { guardNew } from "../../lib/presses.js";
import { t } from "../../lib/words.js";

/** Puts the question at the end of `sheet`, in a dialog that is open.
 * @param {HTMLElement} sheet @param {Players} players @param {number} seat @param {(show: boolean) => void} answered */
export function askToLookAway(sheet, players, seat, answered) {
  const warning = html("p", { id: "look-away" }, t("map.warning", { name: players.name(seat) }));
  const show = button({ class: "button primary", id: "peek", value: "yes" }, () => answered(true), t("map.reveal"));
  const later = button(
    { class: "button", id: "not-now", "aria-describedby": warning.id },
    () => answered(false),
    t("map.later"),
  );
  const showForGood = () => {
    players.stopSharing();
    answered(true);
  };
  const alone = button({ class: "button", id: "alone" }, showForGood, t("map.alone"));
  const answers = html("div", { class: "row" }, show, later, players.yours.length === 1 && alone);
  sheet.append(portrait(players.pirate(seat)), warning, answers);
  guardNew([show, alone], "strict");
  // Not on Show me, so that no run of presses on one key can come to the secret.
  later.focus();
}
