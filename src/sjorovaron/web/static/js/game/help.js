// The dialog "How to play": this game's rules, and links that know the way back here.

import { byId, find } from "../lib/dom.js";
import { pageAddress, pagePath } from "../lib/page.js";
import { ruleItems } from "../lib/rules-in-force.js";
import { withWayBack } from "../lib/way-back.js";

/** @param {Api.RulesWanted} rules @param {number} players */
export function drawHelp(rules, players) {
  byId("help-rules").hidden = false;
  find("ul", HTMLElement, byId("help-rules")).replaceChildren(...ruleItems(rules, players));
}

/** @param {HTMLAnchorElement} link to the page that its `data-returns` names */
function pointBackHere(link) {
  const page = link.dataset.returns ?? "";
  // A browser that saves nothing has its seats after the #. No server may see them, so this tab stays open instead.
  const holdsSeats = location.hash.includes("=");
  link.href = pageAddress(holdsSeats ? page : withWayBack(page, pagePath())).href;
  link.target = holdsSeats ? "_blank" : "";
}

// As late as possible, since this page's address changes as it plays; but before a menu offers a new tab.
for (const link of document.querySelectorAll("a"))
  if (link.dataset.returns)
    for (const type of ["focus", "pointerdown", "click"]) link.addEventListener(type, () => pointBackHere(link));
