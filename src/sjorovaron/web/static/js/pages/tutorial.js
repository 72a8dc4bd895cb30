// The tutorial. The server has played it through with the real engine; here it is gone through a beat at a time.

import { GameController } from "../game/controller.js";
import { notify } from "../game/display/notices.js";
import { setUpScreen } from "../game/screen.js";
import { byId, find } from "../lib/dom.js";
import { data } from "../lib/page.js";
import { pressToLeave } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { startGame } from "../seats/tokens.js";

/** @type {{ chapter: string, words: string, wanted: string, steps: Api.StepShown[] }[]} */
const beats = data.beats;
/** @type {Api.Report[]} One before each beat, and one at the end. */
const reports = data.reports;
const chapters = find("#chapters", HTMLSelectElement);
let beat = 0;
byId("screen").classList.add("tutorial");

/** @type {Board} */
const board = setUpScreen(data.layout, () => controller.offer);
const controller = new GameController(board, reports[0], {
  play(_, action) {
    if (action !== beats[beat].wanted) {
      controller.settle();
      return notify(t("tutorial.not_that"));
    }
    beat += 1;
    controller.receive({ seats: [], report: reports[beat], steps: beats[beat - 1].steps });
  },
  lesson() {
    const { chapter, words, wanted } = beats[beat];
    chapters.value = chapter;
    history.replaceState(null, "", `#${chapter}`);
    return { words: t(`tutorial.say.${words}`), wanted };
  },
});

/** @param {string} chapter */
function open(chapter) {
  const first = beats.findIndex((each) => each.chapter === chapter);
  beat = Math.max(0, first);
  const since = beats.slice(0, beat).flatMap((each) => each.steps.flatMap((step) => step.events));
  controller.receive({ seats: [], report: reports[beat], story: [...data.opening, ...since] });
}

chapters.addEventListener("change", () => open(chapters.value));
addEventListener("hashchange", () => open(location.hash.slice(1)));

const play = find("#play", HTMLButtonElement);
play.addEventListener("click", () => {
  const seats = reports[0].seats;
  pressToLeave(play, byId("ending-error"), () => startGame({ island: "skerry", seats, rules: {}, draw_lots: true }));
});

open(location.hash.slice(1));
