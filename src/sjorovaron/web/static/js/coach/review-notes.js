// What the review has to say about a position: that the game turned there, or that somebody is about to go wrong.

import { participants, sentences } from "../game/display/log-sentences.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { board, playback, players, timeline } from "../replay/loaded-game.js";
import { percent } from "./review-chances.js";
import { adviceText } from "./suggested-move.js";

/**
 * @typedef {object} Note
 * @property {number} position
 * @property {number} seat
 * @property {"turning" | "mistake"} kind
 * @property {string} sign on its pin
 * @property {string} title
 * @property {string} words
 * @property {string} conclusion
 * @property {Api.Mistake} [mistake]
 */

/** Events that are left out when a turning point is told. */
const MINOR_EVENTS = ["wounded", "sat_out", "got_up"];

/** @param {Api.Review} review @returns {Note[]} in the order of the game */
export const notesOn = (review) =>
  [...review.turning_points.map(turningPoint), ...review.mistakes.map(mistakeNote)].sort(
    (a, b) => a.position - b.position,
  );

/** @param {Note} note */
export const badge = ({ kind, sign, seat }) =>
  html("span", { class: `note-sign ${kind}`, "data-pirate": players.pirate(seat), "aria-hidden": true }, sign);

/** A turning point is acted out, but not the last step of all, which would bring up the ending.
 * @param {Note} note */
export const visit = ({ kind, position }) =>
  kind === "turning" && position < timeline.last ? playback.arriveAt(position) : playback.goTo(position);

/** @param {Api.TurningPoint} point @param {number} index @returns {Note} */
function turningPoint({ position, seat, before, after }, index) {
  return {
    position,
    seat,
    kind: "turning",
    sign: String(index + 1),
    title: t("review.turning_point", { number: index + 1 }),
    words: whatLedTo(position),
    conclusion: t("review.swing", { name: players.name(seat), before: percent(before), after: percent(after) }),
  };
}

/** @param {Api.Mistake} mistake @returns {Note} */
function mistakeNote(mistake) {
  const { position, seat, played, better, reason } = mistake;
  const advice = adviceText(better, reason, players, board.grid);
  const whom = typeof played.target === "number" ? players.name(played.target) : "";
  return {
    position,
    seat,
    kind: "mistake",
    sign: "?",
    title: t("review.mistake"),
    words: t("review.chose", { name: players.name(seat), action: t(`review.action.${played.verb}`, { whom }) }),
    conclusion: t("review.better", { advice: advice[0].toLowerCase() + advice.slice(1) }),
    mistake,
  };
}

/** A throw for a walk says little without the walk.
 * @param {number} position */
function whatLedTo(position) {
  const [name, pips] = [players.name(timeline.actorAt(position)), pipsAt(position)];
  const told = toldOf(position);
  if (told.length) return told.slice(0, 2).join(" ");
  const walked =
    position < timeline.last && timeline.actorAt(position + 1) === timeline.actorAt(position)
      ? toldOf(position + 1)
      : [];
  return [t("replay.threw", { name, pips }), ...walked.slice(0, 2)].join(" ");
}

/** @param {number} position */
const pipsAt = (position) => timeline.eventsAt(position).find((event) => event.type === "die_thrown")?.pips ?? 0;

/** The action that led here, in the logbook's words.
 * @param {number} position */
function toldOf(position) {
  const pips = pipsAt(position);
  return timeline
    .eventsAt(position)
    .filter((event) => !MINOR_EVENTS.includes(event.type))
    .flatMap((event) => {
      const { seat, other } = participants(event);
      const blanks = { who: players.name(seat ?? 0), whom: players.name(other ?? seat ?? 0), pips, count: pips };
      return sentences(event, board.grid).map(([key, more]) => t(key, { ...blanks, ...more }));
    });
}
