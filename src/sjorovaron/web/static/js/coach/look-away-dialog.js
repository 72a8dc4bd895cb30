// On a shared screen a hint may betray the site, so the others are first told to look away.

import { answeredYes, html, portrait } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Resolves to whether he wants to see it now.
 * @param {Players} players @param {number} seat @returns {Promise<boolean>} */
export function othersLookAway(players, seat) {
  const reveal = html("button", { class: "button primary", value: "yes" }, t("map.reveal"));
  const dialog = html(
    "dialog",
    { id: "hint-peek", class: "sheet centred", "aria-labelledby": "hint-title", "aria-describedby": "hint-warning" },
    html("h2", { id: "hint-title" }, t("hint.title")),
    portrait(players.pirate(seat)),
    html("p", { id: "hint-warning" }, t("map.warning", { name: players.name(seat) })),
    html("form", { method: "dialog", class: "row" }, reveal, html("button", { class: "button" }, t("map.later"))),
  );
  return answeredYes(document.body.appendChild(dialog)).finally(() => dialog.remove());
}
