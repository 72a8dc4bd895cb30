// The page of one game.

import { act, Refusal } from "./api.js";
import { forgetGame, keepDice } from "./device.js";
import { byId, find } from "./dom.js";
import { Live } from "./live.js";
import { data } from "./page.js";
import { isTelevision, keepSeats, ownTokens } from "./seating.js";
import { Afterwards } from "./table/afterwards.js";
import { setClock } from "./table/clock.js";
import { Director } from "./table/director.js";
import { notify } from "./table/helm.js";
import { layOutIsland } from "./table/island.js";
import { showOpening } from "./table/opening.js";
import { Party } from "./table/party.js";
import { drawPresence } from "./table/presence.js";
import { Remarks } from "./table/remarks.js";
import { Standing } from "./table/standing.js";
import { summon } from "./table/summons.js";
import { attempt, fetched } from "./table/tidings.js";
import { Waiting } from "./table/waiting.js";
import { watched } from "./tempo.js";

/** @import { Hints } from "./hint.js" */
/** @import { Quarterdeck } from "./table/quarterdeck.js" */

/** With a shorter clock, the opening story would eat somebody's first turn. */
const OPENING_SECONDS = 300;

/** @type {string} */
const id = data.id;
/** @type {Director | undefined} */
let director;
/** @type {Quarterdeck | undefined} */
let quarterdeck;
/** @type {Hints | undefined} */
let hints;

layOutIsland(() => director);
addEventListener("hashchange", () => location.reload());

const party = new Party(id);
const waiting = new Waiting(party);
const remarks = new Remarks(party);
const afterwards = new Afterwards(party, () => director?.story ?? []);
const standing = new Standing(party, afterwards);
const television = isTelevision ? new (await import("./table/television.js")).Television() : null;
const tokens = await ownTokens(id, (words) => standing.warn(words));
const live = new Live(id, tokens, { hear, refused, gone });

/** @param {LiveNews} news */
function hear(news) {
  party.hear(news, tokens);
  if (news.company) keepSeats(id, tokens, news.seats, party.over);
  for (const listener of [waiting, afterwards, standing, television]) listener?.hear(news);
  if (news.report) direct({ ...news, report: news.report });
  else director?.refresh();
  drawPresence(party);
  remarks.hear(news);
  quarterdeck?.hear(news);
}

/** @param {GameNews} news */
function direct(news) {
  const { report } = news;
  // To the rules such a game is not over, but to the page it is one more ending.
  if (report.stage === "ended") report.state.ending = "ended";
  const first = !director;
  director ??= new Director(report, {
    play,
    settled,
    withdrawn: () => hints?.withdraw(),
    waiting: (seat) => waiting.helm(seat),
  });
  byId("hint").hidden = !report.may_hint;
  byId("paused").hidden = report.stage !== "paused";
  setClock(report, party.company.clock);
  summon(report);
  director.hear(news);
  if (!first) return;

  // A seal that is first seen after the game proves nothing.
  if (!party.over) keepDice(id, { commitment: report.commitment });
  // The page's place in the browser's history remembers that the opening has been seen.
  const opens = report.stage === "playing" && report.state.phase === "setup" && report.yours.length > 0;
  const timeToRead = (party.company.clock ?? Infinity) >= OPENING_SECONDS;
  if (opens && timeToRead && !history.state && watched()) showOpening(report);
  history.replaceState("opened", "");
}

/** @param {TableReport} report */
function settled(report) {
  standing.draw(report.state);
  television?.settled(report);
}

/** @param {TableReport} report @param {string} action */
async function play({ version, state }, action) {
  if (live.move(version, action)) return;
  try {
    await act(id, party.token(state.turn), version, action);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    refused(refusal);
  }
  live.connect();
}

/** @param {Refusal} refusal */
function refused(refusal) {
  director?.settle();
  notify(refusal.message);
}

function gone() {
  forgetGame(id);
  setClock({ seconds_left: null, choices: [] }, null);
  summon({ stage: "ended", choices: [] });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const notice = find("#gone", HTMLDialogElement);
  notice.addEventListener("close", () => notice.showModal()); // there is nothing behind it to go back to
  notice.showModal();
}

async function openQuarterdeck() {
  const { Quarterdeck } = await fetched(import("./table/quarterdeck.js"));
  const shown = director;
  if (!shown) return;
  quarterdeck ??= new Quarterdeck(party, () => shown.report.state);
  quarterdeck.open();
}
byId("open-table").addEventListener("click", () => attempt(openQuarterdeck()));

/** @param {boolean} byKeys */
async function giveHint(byKeys) {
  const { Hints } = await fetched(import("./hint.js"));
  hints ??= new Hints(party);
  if (director?.offer) await hints.give(director.offer, byKeys);
}
byId("hint").addEventListener("click", ({ detail }) => attempt(giveHint(detail === 0)));
