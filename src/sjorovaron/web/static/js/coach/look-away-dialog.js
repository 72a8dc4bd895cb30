// On a shared screen a hint may betray the site, so the others are first told to look away.

import { askToLookAway } from "../game/scenes/look-away.js";
import { answeredYes, html } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Resolves to whether it is to be shown now.
 * @param {Players} players @param {number} seat @returns {Promise<boolean>} */
export function othersLookAway(players, seat) {
  const dialog = html(
    "dialog",
    { id: "hint-peek", class: "sheet centred", "aria-labelledby": "hint-title" },
    html("h2", { id: "hint-title" }, t("hint.title")),
  );
  const answer = answeredYes(document.body.appendChild(dialog));
  askToLookAway(dialog, players, seat, (show) => dialog.close(show ? "yes" : ""));
  return answer.finally(() => dialog.remove());
}
