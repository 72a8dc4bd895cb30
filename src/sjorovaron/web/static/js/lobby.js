// The page of a game that has not begun.

import { invitation, Refusal, remove } from "./api.js";
import { forgetGame } from "./device.js";
import { byId, find, html, redraw } from "./dom.js";
import { invitationCard } from "./invitation.js";
import { t } from "./lib/words.js";
import { Live } from "./live.js";
import { Crew } from "./lobby/crew.js";
import { Dice } from "./lobby/dice.js";
import { Joining } from "./lobby/joining.js";
import { overhear } from "./lobby/overheard.js";
import { OwnSeats } from "./lobby/own-seats.js";
import { attempt, isSure } from "./lobby/pressing.js";
import { Terms } from "./lobby/terms.js";
import { address, data } from "./page.js";
import { isTelevision, ownTokens } from "./seating.js";
import { Talk } from "./talk.js";

/** @type {string} */
const id = data.id;

/** @param {string} words */
function warn(words) {
  byId("warning").textContent = words;
  if (words) byId("warning").scrollIntoView({ block: "nearest" });
}

addEventListener("hashchange", () => location.reload());
const own = new OwnSeats(id, await ownTokens(id, warn), { changed: () => live.connect(own.tokens), warn });
const joining = new Joining(own);
const crew = new Crew(own, (seat) => joining.amend(seat));
const terms = new Terms(own);
const dice = new Dice(id, own);
const talk = new Talk({ send: (order, seat) => own.order(own.pirateAt(seat), order) });
const live = new Live(id, own.tokens, { hear, gone });

/** @param {LiveNews} news @param {boolean} afresh */
function hear(news, afresh) {
  const { company } = news;
  if (company && company.stage !== "lobby") return void setSail();
  const remarks = talk.hear(news.talk, company);
  own.hear(news, remarks);
  overhear(remarks);
  if (!company) return;
  const first = byId("panels").hidden;
  const focused = document.activeElement;
  byId("loading").hidden = true;
  byId("panels").hidden = false;
  for (const part of [joining, crew, terms, dice]) part.show(company);
  byId("delete").hidden = !own.isHost;
  // Whoever has a seat needs this tab to play in.
  find("#television", HTMLAnchorElement).target = company.yours.length ? "_blank" : "";
  // After every new connection, since the server may have been started anew to let others in.
  if (afresh) invite(company.code);
  if (first && matchMedia("(pointer: fine)").matches) joining.focus();
  // What had the focus may have gone with the news: a seat's button, or the form that he has just sent.
  else if (focused && !focused.getClientRects().length) byId("muster-title").focus({ preventScroll: true });
}

/** @param {string | null} code */
async function invite(code) {
  const place = byId("invitation");
  try {
    const card = await invitation(id);
    redraw(place, card, () => [invitationCard(card, { code })]);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    redraw(place, refusal.code, () => [html("p", { class: "error" }, refusal.message)]);
  }
}

/** The same address now serves the game. An answer that is on its way may hold a token, so it is waited for. */
async function setSail() {
  live.close();
  await Promise.allSettled([own.seating, dice.contributing]);
  location.reload();
}

function gone() {
  if (!isTelevision) forgetGame(id);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("loading").hidden = byId("panels").hidden = true;
  byId("gone").hidden = false;
  byId("gone-title").focus();
}

byId("delete").addEventListener("click", async () => {
  if (!(await isSure(t("lobby.delete_sure"), t("lobby.delete")))) return;
  if (!(await attempt(byId("warning"), () => remove(id, own.hostToken)))) return byId("warning").scrollIntoView();
  forgetGame(id);
  location.replace(address(""));
});
