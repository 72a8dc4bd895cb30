// On a shared screen a hint may betray the site, so the others are first told to look away.

import { html, portrait } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Resolves to whether he wants to see it now.
 * @param {Players} players @param {number} seat @returns {Promise<boolean>} */
export function othersLookAway(players, seat) {
  const dialog = html(
    "dialog",
    { id: "hint-peek", class: "sheet centred", "aria-labelledby": "hint-title", "aria-describedby": "hint-warning" },
    html("h2", { id: "hint-title" }, t("hint.title")),
    portrait(players.pirate(seat)),
    html("p", { id: "hint-warning" }, t("map.warning", { name: players.name(seat) })),
    html(
      "form",
      { method: "dialog", class: "row" },
      html("button", { class: "button primary", value: "yes" }, t("map.reveal")),
      html("button", { class: "button" }, t("map.later")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
