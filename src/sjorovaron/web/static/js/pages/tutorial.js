// The tutorial. It has been played through with the real engine; here it is gone through a beat at a time.

import { GameController } from "../game/controller.js";
import { setUpScreen } from "../game/screen.js";
import { byId, find } from "../lib/dom.js";
import { data, pageAddress } from "../lib/page.js";
import { pressToLeave } from "../lib/refusal-handling.js";
import { showWayBack } from "../lib/way-back.js";
import { t } from "../lib/words.js";
import { startGame } from "../seats/tokens.js";

/** The places before the first beat and after the last. A beat's place is the name of its words. */
const [GOAL, END] = ["goal", "end"];

/** @type {{ chapter: string, words: string, wanted: string, steps: Api.StepShown[] }[]} */
const beats = data.beats;
/** @type {Api.Report[]} One before each beat, and one at the end. */
const reports = data.reports;
const chapters = find("#chapters", HTMLSelectElement);
const goal = find("#tutorial-goal", HTMLDialogElement);
let beat = 0;
let strayed = false;
byId("screen").classList.add("tutorial");

/** @type {Board} */
const board = setUpScreen(data.layout, () => controller.offer);
const controller = new GameController(board, reports[0], {
  play(_, action) {
    strayed = action !== beats[beat].wanted;
    if (strayed) return controller.settle();
    beat += 1;
    keepPlace();
    controller.receive({ seats: [], report: reports[beat], steps: beats[beat - 1].steps });
  },
  lesson() {
    const { words, wanted } = beats[beat];
    return { words: t(strayed ? "tutorial.not_that" : `tutorial.say.${words}`), wanted };
  },
});

/** In the address, so that a reload changes nothing. */
function keepPlace() {
  chapters.value = goal.open ? GOAL : beats[Math.min(beat, beats.length - 1)].chapter;
  history.replaceState(null, "", `#${goal.open ? GOAL : (beats[beat]?.words ?? END)}`);
}

/** @param {string} place a chapter, a beat or the end; anything else is the goal */
function open(place) {
  const found = place === END ? beats.length : beats.findIndex((each) => [each.chapter, each.words].includes(place));
  beat = Math.max(0, found);
  strayed = false;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (found < 0) goal.showModal();
  keepPlace();
  const since = beats.slice(0, beat).flatMap((each) => each.steps.flatMap((step) => step.events));
  controller.receive({ seats: [], report: reports[beat], story: [...data.opening, ...since] });
}

chapters.addEventListener("change", () => open(chapters.value));
// By the time of the event, `keepPlace` may have put the old place back in the address.
addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash.slice(1)));
goal.addEventListener("close", keepPlace);

const play = find("#play", HTMLButtonElement);
play.addEventListener("click", () => {
  const seats = reports[0].seats;
  pressToLeave(play, byId("ending-error"), () => startGame({ island: "skerry", seats, rules: {}, draw_lots: true }));
});

showWayBack(pageAddress);
open(location.hash.slice(1));
