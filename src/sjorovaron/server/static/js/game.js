// The page of one game.

import { act, behind, Refusal, rematch } from "./api.js";
import { keepGame, tokensOf } from "./device.js";
import { byId, find } from "./dom.js";
import { data } from "./page.js";
import { Director } from "./table/director.js";
import { notify } from "./table/helm.js";
import { layOutIsland } from "./table/island.js";
import { Live } from "./table/live.js";
import { showOpening } from "./table/opening.js";
import { watched } from "./tempo.js";
import { t } from "./words.js";

/** @type {string} */
const id = data.id;
// A link to a seat has its token after the #, which no server or proxy ever sees.
const linked = new URLSearchParams(location.hash.slice(1)).getAll("seat");
const tokens = [...new Set([...linked, ...tokensOf(id)])];
/** @type {Director | undefined} */
let director;
/** @type {(number | null)[]} */
let seatOfToken = [];

const goodTokens = () => tokens.filter((_, index) => seatOfToken[index] !== null);

const live = new Live(id, tokens, (news) => {
  seatOfToken = news.seats;
  const seated = goodTokens().length > 0;
  const kept = seated && keepGame(id, goodTokens(), news.report.state.ending !== null);
  const first = !director;
  director ??= new Director(news.report, { play });
  director.hear(news);
  again.hidden = !seated;
  if (!first) return;

  // The page's place in the browser's history remembers that the opening has been seen.
  if (seated && news.report.state.phase === "setup" && !history.state && watched()) showOpening(news.report);
  history.replaceState("opened", "", kept ? location.pathname : location.href);
  if (seated && !kept) notify(t("table.no_memory"));
  if (!seated && tokens.length) notify(t("table.seat_lost"));
});
addEventListener("hashchange", () => location.reload());

/** @param {TableReport} report @param {string} action */
async function play(report, action) {
  try {
    const answer = await act(id, tokens[seatOfToken.indexOf(report.state.turn)], report.version, action);
    live.expect(answer.version);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    director?.settle();
    notify(refusal.message);
    live.connect();
  }
}

const again = find("#rematch", HTMLButtonElement);
again.addEventListener("click", () => behind(again, byId("ending-error"), () => rematch(id, goodTokens())));

layOutIsland(() => director);
