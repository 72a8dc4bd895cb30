// The seats in the table's menu, each with what this device may do about it.

import { button, byId, find, html, portrait, redraw } from "../../lib/dom.js";
import { staticSite } from "../../lib/page.js";
import { botName, t } from "../../lib/words.js";
import { presenceOf } from "./presence.js";

/** A row keeps its buttons, and only their meaning changes, so that news never takes the focus from one. */
const BUTTONS = 3;

/** @param {Roster} roster @param {Api.GameState} state @param {(verb: string, seat: number) => void} press */
export function drawSeatList(roster, state, press) {
  const { seats, alone } = roster;
  redraw(byId("seat-list"), seats.length, () => seats.map(({ pirate }, seat) => row(pirate, seat, press)));
  for (const [seat, each] of [...byId("seat-list").children].entries()) {
    const { bot, host } = seats[seat];
    const presence = !alone && presenceOf(seats[seat]);
    const facts = [
      roster.yours.includes(seat) && t("multiplayer.this_device"),
      bot && botName(bot),
      !alone && host && t("multiplayer.host"),
      presence && !(presence === "here" && roster.yours.includes(seat)) && t(`multiplayer.presence.${presence}`),
      state.pirates[seat].out && t("card.out"),
    ];
    find("b", HTMLElement, each).textContent = roster.name(seat);
    find("small", HTMLElement, each).textContent = facts.filter(Boolean).join(" · ");
    const verbs = roster.over ? [] : verbsFor(roster, state, seat);
    for (const [n, element] of each.querySelectorAll("button").entries()) {
      const verb = verbs[n] || "";
      element.hidden = !verb;
      if (!verb || element.dataset.verb === verb) continue;
      element.dataset.verb = verb;
      element.textContent = t(`multiplayer.${verb}`);
    }
  }
}

/** @param {string} pirate @param {number} seat @param {(verb: string, seat: number) => void} press */
function row(pirate, seat, press) {
  const buttons = Array.from({ length: BUTTONS }, () => {
    const element = button({ class: "button" }, () => press(element.dataset.verb ?? "", seat));
    return element;
  });
  const name = html("p", {}, html("b", { id: `seat-name-${seat}` }), html("small", { class: "note" }));
  const group = html("div", { role: "group", "aria-labelledby": `seat-name-${seat}` }, ...buttons);
  return html("li", { "data-pirate": pirate }, portrait(pirate), name, group);
}

/** @param {Roster} roster @param {Api.GameState} state @param {number} seat @returns {(string | false)[]} one for each button */
function verbsFor({ seats, yours, hostSeat, alone }, state, seat) {
  const { bot, here, request, stand_in: standIn } = seats[seat];
  const plays = !state.pirates[seat].out;
  const others = !alone || yours.length > 1;
  if (yours.includes(seat))
    return [!staticSite && "move", standIn ? "return" : others && plays && "step_away", others && "leave"];
  if (bot) {
    const oneIsOut = yours.some((ours) => state.pirates[ours].out);
    return [!staticSite && plays && hostSeat !== undefined && "give_away", plays && oneIsOut && "take_over"];
  }
  return hostSeat === undefined
    ? [!request && !(yours.length && here) && "ask"]
    : ["reissue", plays && !standIn && "stand_in", "free"];
}
