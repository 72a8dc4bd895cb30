// The panel beside the island: how one pirate's result came about, his worst mistakes, and the game's turning points.

import { button, byId, html, portrait } from "../lib/dom.js";
import { language } from "../lib/page.js";
import { t } from "../lib/words.js";
import { players, timeline } from "../replay/loaded-game.js";
import { FIRST } from "../replay/timeline.js";
import { badge, visit } from "./review-notes.js";

/** Points that a pirate may lose by his choices, and still have chosen well. */
const TOLERATED_LOSS = 10;
const PARTS = /** @type {const} */ (["luck", "choices", "others"]);

const signed = new Intl.NumberFormat(language, { signDisplay: "exceptZero" });
const fold = byId("unfold-review");

/** @param {boolean} unfolded on a small screen, the panel is one line until it is unfolded */
function unfold(unfolded) {
  fold.setAttribute("aria-expanded", String(byId("review").classList.toggle("unfolded", unfolded)));
}
fold.addEventListener("click", () => unfold(!byId("review").classList.contains("unfolded")));

/** @param {Api.Review} review @param {Note[]} notes @param {number} chosen @param {(seat: number) => void} choose */
export function setUpSummary({ start }, notes, chosen, choose) {
  const faces = players.seats.map(({ pirate }, seat) => {
    const name = players.name(seat);
    const input = html("input", { type: "radio", name: "whose", checked: seat === chosen, "aria-label": name });
    input.addEventListener("change", () => choose(seat));
    return html("label", { title: name }, input, portrait(pirate));
  });
  byId("review-seat").replaceChildren(...faces);
  const turning = notes.filter((note) => note.kind === "turning");
  byId("turning-points").replaceChildren(...listed(turning, t("review.no_turning_points")));
  byId("long-game").textContent = start > FIRST ? t("review.long", { round: timeline.stateAt(start).round }) : "";
}

/** @param {number} seat @param {Api.Account} account @param {Note[]} mistakes */
export function drawSummary(seat, account, mistakes) {
  const { ending, winner } = timeline.finalState;
  const outcome = ending ? (winner === seat ? "won" : "lost") : "ended";
  const verdict = t(`review.verdict.${verdictOn(account, outcome)}`, { name: players.name(seat) });
  byId("verdict").textContent = byId("verdict-in-brief").textContent = verdict;

  const longest = Math.max(50, ...PARTS.map((part) => Math.abs(account[part])));
  /** @param {string} part @param {string} figure */
  const row = (part, figure, points = 0) => {
    const bar = html("i", { class: points < 0 ? "less" : "more" });
    bar.style.width = `${(50 * Math.abs(points)) / longest}%`;
    const name = html("th", { scope: "row" }, t(`review.account.${part}`));
    return html("tr", { class: part }, name, html("td", { class: "bar-cell" }, bar), html("td", {}, figure));
  };
  byId("account").replaceChildren(
    row("start", String(account.start)),
    ...PARTS.map((part) => row(part, signed.format(account[part]).replace("-", "−"), account[part])),
    row(outcome, String(account.result)),
  );
  byId("mistakes").replaceChildren(...listed(mistakes, t("review.no_mistakes")));
}

/** @param {Api.Account} account @param {"won" | "lost" | "ended"} outcome */
function verdictOn({ luck, choices, others }, outcome) {
  if (outcome === "ended") return outcome;
  const play = choices + others;
  if (outcome === "won") return play > luck ? "won_by_play" : choices < -TOLERATED_LOSS ? "won_by_luck" : "won_well";
  if (luck <= play) return "lost_by_luck";
  return others < choices ? "lost_by_others" : luck > 0 ? "lost_despite_luck" : "lost_by_choices";
}

/** @param {Note[]} notes @param {string} none */
function listed(notes, none) {
  if (!notes.length) return [html("li", { class: "note" }, none)];
  return notes.map((note) => {
    const round = note.mistake ? timeline.stateAt(note.position).round : timeline.roundUpTo(note.position);
    const when = round ? t("table.round", { round }) : t("replay.start");
    const words = html("span", {}, note.words, html("small", {}, `${when} · ${note.conclusion}`));
    const go = () => {
      if (byId("review").classList.contains("unfolded")) fold.focus();
      unfold(false);
      visit(note);
    };
    return html("li", {}, button({ "data-position": note.position }, go, badge(note), words));
  });
}
