// The page of a game that has not begun.

import { Chat } from "../chat/chat.js";
import { previewMessage } from "../chat/lobby-preview.js";
import { isSure } from "../lib/confirm-dialog.js";
import { byId, find, html, onClick, redraw } from "../lib/dom.js";
import { forgetGame } from "../lib/local-storage.js";
import { address, data } from "../lib/page.js";
import { connect, transport } from "../lib/page-transport.js";
import { attempt, attemptInto } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { DiceContribution } from "../lobby/dice-contribution.js";
import { JoinPanel } from "../lobby/join-panel.js";
import { OwnSeats } from "../lobby/own-seats.js";
import { SeatList } from "../lobby/seat-list.js";
import { SettingsForm } from "../lobby/settings-form.js";
import { showTally } from "../score/tally.js";
import { invitationCard } from "../seats/invitation-card.js";
import { lobbySeatRequests } from "../seats/seat-requests.js";
import { isTelevision, ownTokens } from "../seats/tokens.js";
import { offerTurnMessages } from "../seats/turn-messages.js";

/** @type {string} */
const id = data.id;

/** The tokens that have been offered a message at their turn. */
let subscribed = "";

/** @param {string} words */
function warn(words) {
  byId("warning").textContent = words;
  if (words) byId("warning").scrollIntoView({ block: "nearest" });
}

addEventListener("hashchange", () => location.reload());
const own = new OwnSeats(id, await ownTokens(id, warn), { changed: () => live.connect(own.tokens), warn });
const joinPanel = new JoinPanel(own);
const seatList = new SeatList(own, (seat) => joinPanel.openDialog(seat));
const settingsForm = new SettingsForm(own);
const dice = new DiceContribution(id, own);
const chat = new Chat({ send: (command, seat) => own.send(own.pirateAt(seat), command) });
const showSeatRequests = lobbySeatRequests(id, own.sendAsHost);
const live = connect(id, own.tokens, { receive, gone });

/** @param {Api.News} news @param {boolean} afresh */
function receive(news, afresh) {
  const { company } = news;
  if (company && company.stage !== "lobby") return void enterGame();
  const messages = chat.receive(news.talk, company);
  own.receive(news, messages);
  previewMessage(messages);
  if (!company) return;
  const first = byId("panels").hidden;
  const focused = document.activeElement;
  byId("loading").hidden = true;
  byId("panels").hidden = false;
  for (const part of [joinPanel, seatList, settingsForm, dice]) part.show(company);
  showSeatRequests(company);
  showTally(company.seats);
  if (String(own.tokens) !== subscribed && company.yours.length) {
    subscribed = String(own.tokens);
    offerTurnMessages([{ id, tokens: own.tokens }]);
  }
  byId("delete").hidden = !own.isHost;
  // Whoever has a seat needs this tab to play in.
  find("#television", HTMLAnchorElement).target = company.yours.length ? "_blank" : "";
  // After every new connection, since the server may have been started anew to let others in.
  if (afresh) invite(company.code);
  if (first && matchMedia("(pointer: fine)").matches) joinPanel.focus();
  // What had the focus may have gone with the news: a seat's button, or the form that he has just sent.
  else if (focused && !focused.getClientRects().length) byId("lobby-title").focus({ preventScroll: true });
}

/** @param {string | null} code */
function invite(code) {
  const place = byId("invitation");
  const shown = transport.invitation(id).then((card) => redraw(place, card, () => [invitationCard(card, { code })]));
  attempt(shown, (refusal) => redraw(place, refusal.code, () => [html("p", { class: "error" }, refusal.message)]));
}

/** The same address now serves the game. An answer that is on its way may hold a token, so it is waited for. */
async function enterGame() {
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

onClick("delete", async () => {
  if (!(await isSure(t("lobby.delete_sure"), t("lobby.delete")))) return;
  if (!(await attemptInto(byId("warning"), () => transport.deleteGame(id, own.hostToken))))
    return byId("warning").scrollIntoView();
  forgetGame(id);
  location.replace(address(""));
});
