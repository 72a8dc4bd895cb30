// The panel beside the island: one pirate's game in a sentence and in counts, his worst mistakes, and the game's turning points.

import { button, byId, html, portrait } from "../lib/dom.js";
import { data } from "../lib/page.js";
import { t } from "../lib/words.js";
import { players, timeline } from "../replay/loaded-game.js";
import { FIRST } from "../replay/timeline.js";
import { badge, visit } from "./review-notes.js";

const TRIES = /** @type {const} */ (["shots", "shot_at", "searches"]);
const TOTALS = /** @type {const} */ (["turns_wounded", "most_pieces"]);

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
  fillList("turning-points", turning, start > FIRST ? "" : t("review.no_turning_points"));
  const round = Math.max(1, timeline.roundUpTo(start));
  byId("long-game").textContent = start > FIRST ? t("review.partly", { round }) : "";
  byId("shot-odds").textContent = t("review.shot_odds", { count: data.rules.hit_faces });
}

/** @param {Api.Review} review @param {number} seat @param {Note[]} mistakes */
export function drawSummary({ accounts, start }, seat, mistakes) {
  const { verdict, counts } = accounts[seat];
  const blanks = { count: verdict.count ?? 0, total: verdict.total ?? 0, round: verdict.round ?? 0 };
  const sentence = t(`review.lead.${verdict.key}`, { ...blanks, name: players.name(seat) });
  byId("verdict").textContent = byId("verdict-in-brief").textContent = sentence;

  /** @param {string} what @param {string} figure */
  const row = (what, figure) =>
    html("tr", {}, html("th", { scope: "row" }, t(`review.count.${what}`)), html("td", {}, figure));
  const tries = TRIES.filter((what) => counts[what].made).map((what) =>
    row(what, t("review.share", { count: counts[what].succeeded, total: counts[what].made })),
  );
  byId("account").replaceChildren(...tries, ...TOTALS.map((what) => row(what, String(counts[what]))));
  fillList("mistakes", mistakes, start > FIRST ? "" : t("review.no_mistakes"));
}

/** @param {string} id @param {Note[]} notes
 * @param {string} none what to say if there are none. Of a game that was only partly judged, nothing can be said. */
function fillList(id, notes, none) {
  byId(id).replaceChildren(...(notes.length ? entries(notes) : [html("li", { class: "note" }, none)]));
  byId(id).hidden = byId(`${id}-title`).hidden = !notes.length && !none;
}

/** @param {Note[]} notes */
function entries(notes) {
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
