// The page of one game.

import { BotTalk } from "../chat/bot-talk.js";
import { GameChat } from "../chat/game-chat.js";
import { GameController } from "../game/controller.js";
import { attemptOrTell, notify } from "../game/display/notices.js";
import { AfterGame } from "../game/multiplayer/after-game.js";
import { Meanwhile } from "../game/multiplayer/meanwhile.js";
import { drawPresence } from "../game/multiplayer/presence.js";
import { Roster } from "../game/multiplayer/roster.js";
import { SeatStatus } from "../game/multiplayer/seat-status.js";
import { alertTurn } from "../game/multiplayer/turn-alert.js";
import { setClock } from "../game/multiplayer/turn-clock.js";
import { Waiting } from "../game/multiplayer/waiting.js";
import { showOpening } from "../game/scenes/opening.js";
import { setUpScreen } from "../game/screen.js";
import { byId, find, onClick, showForGood } from "../lib/dom.js";
import { forgetGame, keepDice } from "../lib/local-storage.js";
import { data, staticSite } from "../lib/page.js";
import { connect } from "../lib/page-transport.js";
import { pace } from "../lib/preferences.js";
import { lazy } from "../lib/refusal-handling.js";
import { isTelevision, keepSeats, ownTokens } from "../seats/tokens.js";

/** @import { Hints } from "../coach/hint.js" */
/** @import { GameNews } from "../game/controller.js" */
/** @import { TableMenu } from "../game/multiplayer/table-menu.js" */
/** @import { Refusal } from "../transport/refusal.js" */

/** With a shorter clock, the opening story would eat somebody's first turn. */
const OPENING_SECONDS = 300;

/** @type {string} */
const id = data.id;
/** @type {GameController | undefined} */
let controller;
/** @type {TableMenu | undefined} */
let tableMenu;
/** @type {Hints | undefined} */
let hints;

const board = setUpScreen(data.layout, () => controller?.offer);
addEventListener("hashchange", () => location.reload());

const roster = new Roster(id);
const waiting = new Waiting(roster);
const chat = new GameChat(roster);
const botTalk = new BotTalk(board.grid);
const afterGame = new AfterGame(roster, () => controller?.story ?? []);
const meanwhile = new Meanwhile(roster);
const seatStatus = new SeatStatus(roster, afterGame);
const television = isTelevision ? new (await import("../game/multiplayer/television.js")).Television(board) : null;
const tokens = await ownTokens(id, (words) => seatStatus.warn(words));
const live = connect(id, tokens, { receive, refused, gone });

/** @param {Api.News} news */
function receive(news) {
  roster.receive(news, tokens);
  if (news.company) keepSeats(id, tokens, news.seats, roster.over);
  for (const listener of [waiting, afterGame, seatStatus, television]) listener?.receive(news);
  if (news.report) showReport({ ...news, report: news.report });
  else controller?.refresh();
  drawPresence(roster);
  chat.receive(news);
  tableMenu?.receive(news);
}

/** @param {GameNews} news */
function showReport(news) {
  const { report } = news;
  // To the rules such a game is not over, but to the page it is one more ending.
  if (report.stage === "ended") report.state.ending = "ended";
  const first = !controller;
  controller ??= new GameController(board, report, {
    play: ({ version, state }, action) => live.play(roster.token(state.turn), version, action),
    settled,
    shown: () => controller && botTalk.shown(controller),
    withdrawn: () => hints?.withdraw(),
    waiting: (seat) => waiting.actionBar(seat),
  });
  byId("hint").hidden = !report.may_hint;
  byId("paused").hidden = report.stage !== "paused";
  setClock(report, roster.company.clock);
  alertTurn(report);
  controller.receive(news);
  if (!first) return;

  byId("commitment").textContent = report.commitment;
  if (!staticSite && roster.tokens.length && !roster.alone && !roster.over) attemptOrTell(offerMessages());
  // A commitment that is first seen after the game proves nothing.
  if (!roster.over) keepDice(id, { commitment: report.commitment });
  // The page's place in the browser's history remembers that the opening has been seen.
  const opens = report.stage === "playing" && report.state.phase === "setup" && report.yours.length > 0;
  const timeToRead = (roster.company.clock ?? Infinity) >= OPENING_SECONDS;
  if (opens && timeToRead && !history.state && pace.watched) showOpening(report);
  history.replaceState("opened", "");
}

/** @param {Api.Report} report */
function settled(report) {
  seatStatus.draw(report.state);
  television?.settled(report);
  if (!controller) return;
  meanwhile.settled(controller);
  botTalk.settled(controller);
}

/** @param {Refusal} refusal */
function refused(refusal) {
  controller?.settle();
  notify(refusal.message);
}

function gone() {
  forgetGame(id);
  setClock({ seconds_left: null, choices: [] }, null);
  alertTurn({ stage: "ended", choices: [], commitment: controller?.report.commitment ?? "" });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showForGood(find("#gone", HTMLDialogElement));
}

async function offerMessages() {
  const { offerTurnMessages } = await lazy(import("../seats/turn-messages.js"));
  await offerTurnMessages([{ id, tokens: roster.tokens }]);
}

async function openTableMenu() {
  const { TableMenu } = await lazy(import("../game/multiplayer/table-menu.js"));
  const shown = controller;
  if (!shown) return;
  tableMenu ??= new TableMenu(roster, () => shown.report.state, seatStatus.requests);
  tableMenu.open();
}
onClick("open-table-menu", () => attemptOrTell(openTableMenu()));

/** @param {boolean} byKeys */
async function giveHint(byKeys) {
  const { Hints } = await lazy(import("../coach/hint.js"));
  hints ??= new Hints(roster);
  if (controller?.offer) await hints.give(controller.offer, byKeys);
}
onClick("hint", ({ detail }) => attemptOrTell(giveHint(detail === 0)));
