// Who is there: a sign on each person's card, and the number of onlookers in the bar.

import { byId, html, icon, redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { fact } from "../display/pirate-cards.js";

const SIGNS = { here: "end", away: "asleep", stand_in: "bot", unclaimed: "wait" };

/** @param {Api.SeatStatus} seat @returns {keyof typeof SIGNS | null} */
export function presenceOf({ bot, here, stand_in: standIn, unclaimed }) {
  if (bot) return unclaimed ? "unclaimed" : null;
  return standIn ? "stand_in" : unclaimed ? "unclaimed" : here ? "here" : "away";
}

/** @param {Roster} roster */
export function drawPresence({ seats, alone, company }) {
  for (const [seat, place] of byId("pirate-cards").querySelectorAll(".presence").entries()) {
    const [presence, host] = alone ? [] : [presenceOf(seats[seat]), seats[seat].host];
    place.closest(".pirate-card")?.setAttribute("data-presence", presence ?? "");
    redraw(place, [presence, host], () => {
      const words = presence ? t(`multiplayer.presence.${presence}`) : "";
      return [
        host && fact("host", t("multiplayer.host"), icon("tricorne")),
        presence && fact("presence-sign", words, icon(SIGNS[presence])),
        presence && presence !== "here" && html("small", { "aria-hidden": true }, words),
      ];
    });
  }
  byId("onlookers").hidden = !company.onlookers;
  redraw(byId("onlookers"), company.onlookers, () => [
    fact("", t("multiplayer.onlookers", { count: company.onlookers }), icon("spyglass"), String(company.onlookers)),
  ]);
}
