// The review of a game, in its replay: the graph, what turned the game, and how it went for each pirate.

import { announce } from "../game/display/notices.js";
import { byId, find, html, onClick } from "../lib/dom.js";
import { data, fetchStyle } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { attempt } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { setJumpTargets } from "../replay/controls.js";
import { board, highlights, playback, players, scale, timeline } from "../replay/loaded-game.js";
import { showOnTheCards } from "./review-chances.js";
import { showGraph } from "./review-graph.js";
import { badge, notesOn } from "./review-notes.js";
import { setPins } from "./review-pins.js";
import { drawSummary, setUpSummary } from "./review-summary.js";
import { clearAdvice, drawAdvice } from "./suggested-move.js";

const POLL_MS = 120;
const ROOMY = 350; // pixels

const styled = Promise.all(["hint", "review"].map(fetchStyle));
const progress = find("#review-progress", HTMLProgressElement);

/** @type {Api.Review | undefined} */
let review;
/** @type {Api.Graph | undefined} The review's, or as much of it as has come. */
let graph;
/** @type {Note[]} */
let notes = [];
let seat = 0;
let fetching = false;
/** @type {number | null} The position whose notes are shown. */
let noted = null;

const isOpen = () => byId("screen").classList.contains("reviewing");

/** @param {number} [wanted] whose result to tell first; otherwise a person's, or the winner's */
export async function openReview(wanted) {
  await styled;
  const person = players.seats.findIndex(({ bot }) => !bot);
  if (wanted !== undefined && wanted in players.seats) seat = wanted;
  else if (!review) seat = person >= 0 ? person : (timeline.finalState.winner ?? 0);
  setOpen(true);
  if (!review && !fetching) await fetchReview();
  if (review && isOpen()) choose(seat);
}

/** @param {number | null} reviewed */
function keepInAddress(reviewed) {
  const url = new URL(location.href);
  if (reviewed === null) url.searchParams.delete("review");
  else url.searchParams.set("review", String(reviewed));
  history.replaceState(null, "", url);
}

function closeReview() {
  setOpen(false);
  byId("review").hidden = true;
  keepInAddress(null);
  setJumpTargets(highlights);
  follow();
}

/** The two buttons take each other's place, and each other's focus.
 * @param {boolean} open */
function setOpen(open) {
  const [going, coming] = open ? ["open-review", "close-review"] : ["close-review", "open-review"];
  const focused = byId(going).matches(":focus-visible");
  byId("screen").classList.toggle("reviewing", open);
  byId("graph").hidden = !open;
  byId(going).hidden = true;
  byId(coming).hidden = false;
  if (focused) byId(coming).focus();
  board.camera.refit();
}

async function fetchReview() {
  fetching = true;
  byId("review-error").textContent = "";
  byId("review-again").hidden = true;
  byId("working").hidden = false;
  await attempt(poll(), ({ message }) => {
    byId("review-error").textContent = message;
    byId("review-again").hidden = false;
    byId("working").hidden = byId("plot").hidden = true;
  });
  fetching = false;
}

async function poll() {
  while (isOpen()) {
    const answer = await transport.review(data.id);
    progress.value = answer.progress;
    if (answer.review) return layOut(answer.review);
    if (answer.so_far) show(answer.so_far);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @param {Api.Graph} latest */
function show(latest) {
  graph = latest;
  byId("plot").hidden = false;
  showGraph(graph);
  follow();
}

/** @param {Api.Review} done */
function layOut(done) {
  review = done;
  notes = notesOn(review);
  byId("review-wait").hidden = true;
  byId("pins").hidden = false;
  show(review);
  setUpSummary(review, notes, seat, choose);
  announce(t("review.ready"));
}

/** @param {number} chosen */
function choose(chosen) {
  if (!review) return;
  seat = chosen;
  const pinned = notes.filter((note) => !note.mistake || note.seat === seat);
  byId("review").hidden = false;
  setPins(pinned);
  setJumpTargets(pinned.length ? pinned : highlights);
  const mistakes = pinned.filter((note) => note.mistake);
  drawSummary(review, seat, mistakes);
  keepInAddress(seat);
  follow();
}

function follow() {
  if (!graph) return;
  const { position, acting, playing } = playback;
  // Nothing may give away what is still being acted out.
  showOnTheCards(graph, acting ? timeline.stopBefore(position) : position, players.pirate);
  byId("cursor").style.left = `${100 * scale.shareOf(position)}%`;
  for (const each of document.querySelectorAll(":is(#pins, #review) [data-position]"))
    each.setAttribute("aria-current", String(each.getAttribute("data-position") === String(position)));
  const resting = review && isOpen() && !acting && !playing ? position : null;
  if (resting !== noted) showNotes(resting);
}

/** @param {number | null} position */
function showNotes(position) {
  noted = position;
  const here = notes.filter((note) => note.position === position);
  /** @param {Note} note */
  const told = (note) =>
    html("div", { class: note.kind }, badge(note), html("p", {}, html("b", {}, note.words), " ", note.conclusion));
  byId("notes").replaceChildren(...here.map(told));
  byId("screen").classList.toggle("noted", here.length > 0);
  for (const { title, words, conclusion } of here) announce(`${title}: ${words} ${conclusion}`);
  clearAdvice(board);
  const points = here.flatMap(({ mistake }) => {
    if (!mistake) return [];
    const state = timeline.stateAt(mistake.position);
    const { seat: concerned = null, cell } = mistake.reason;
    const about = cell ?? (concerned === null ? null : state.pirates[concerned].at);
    return [
      ...drawAdvice(board, mistake.played, state, "mistaken"),
      ...drawAdvice(board, mistake.better, state, "advised"),
      // What the reason speaks of, unless that would make the routes too small to see.
      ...(about && board.camera.room.height > ROOMY ? [board.grid.centre(about)] : []),
    ];
  });
  // Later, since the replay's view is about to point the camera itself.
  if (here.length)
    requestAnimationFrame(
      () => noted === position && (points.length ? board.camera.locate(points) : board.camera.refit()),
    );
}

playback.addEventListener("change", follow);
onClick("close-review", closeReview);
onClick("review-again", () => openReview());
