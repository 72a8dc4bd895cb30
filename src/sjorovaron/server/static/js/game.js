// The page of one game.

import { act, Refusal } from "./api.js";
import { cellAt, chart } from "./board/chart.js";
import { listenForGestures } from "./board/gestures.js";
import { tapMark } from "./board/marks.js";
import { paintIsland } from "./board/picture.js";
import { keepGame, tokensOf } from "./device.js";
import { data } from "./page.js";
import { Director } from "./table/director.js";
import { notify } from "./table/helm.js";
import { Live } from "./table/live.js";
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

const live = new Live(id, tokens, (news) => {
  seatOfToken = news.seats;
  const good = tokens.filter((_, index) => seatOfToken[index] !== null);
  const kept = good.length > 0 && keepGame(id, good, news.report.state.ending !== null);
  const first = !director;
  director ??= new Director(news.report, good, play);
  director.hear(news);
  if (!first) return;
  if (kept) history.replaceState(null, "", location.pathname);
  else if (good.length) notify(t("table.no_memory"));
  else if (tokens.length) notify(t("table.seat_lost"));
});
addEventListener("hashchange", () => location.reload());

/** @param {TableReport} report @param {Choice} choice */
async function play(report, choice) {
  try {
    const answer = await act(id, tokens[seatOfToken.indexOf(report.state.turn)], report.version, choice.action);
    live.expect(answer.version);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    director?.settle();
    notify(refusal.message);
    live.connect();
  }
}

listenForGestures((point, target, byFinger) => {
  if (tapMark(target, byFinger) || !director) return;
  const cell = cellAt(point);
  if (!cell) return notify(t("cell.sea"));
  const why = director.offer?.explain(cell, director.pieces.seatAt(point));
  notify(why || t(`cell.${chart.kinds[cell]}`, { site: chart.sites[cell] ?? "" }));
});

paintIsland().catch(() => notify(t("table.unreachable")));
