// The two dice. Each shows its last throw; the one thrown earlier is paler.

import { byId, svg } from "../../lib/dom.js";
import { pace } from "../../lib/preferences.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** Which of the nine spots are pips, on the faces from one to six. */
export const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TUMBLES = 4;

const [die, shotDie] = [byId("die"), byId("shot-die")];

/** @param {HTMLElement} place @param {string} label @param {SVGElement[]} marks */
function show(place, label, marks) {
  const side = (/** @type {number} */ y, kind = "") =>
    svg("rect", { class: kind, x: -22, y, width: 44, height: 44, rx: 9 });
  place.replaceChildren(svg("svg", { viewBox: "-24 -24 48 48" }, side(-19, "edge"), side(-22), ...marks));
  place.setAttribute("aria-label", label);
  place.title = label;
  for (const each of [die, shotDie]) each.classList.toggle("old", each !== place);
}

/** @param {string} text */
const word = (text) => svg("text", { y: 5 }, text);

/** At a new turn, both throws are old. */
export function dimDice() {
  for (const each of [die, shotDie]) each.classList.add("old");
}

/** @param {number} pips */
function showDie(pips) {
  const spot = (/** @type {number} */ n) =>
    svg("circle", { cx: (n % 3) * 11.5 - 11.5, cy: Math.floor(n / 3) * 11.5 - 11.5, r: 4.2 });
  show(die, t("dice.die", { pips }), PIPS[pips - 1].map(spot));
}

/** @param {boolean} hit */
function showShotDie(hit) {
  const mark = hit ? svg("circle", { class: "ring", r: 11 }) : word(t("dice.blank"));
  show(shotDie, t(hit ? "dice.hit" : "dice.miss"), [mark]);
}

/** @param {Api.GameEvent[]} story */
export function drawDice(story) {
  for (const each of [die, shotDie]) show(each, t("dice.unthrown"), [word("?")]);
  const lastThrows = ["die_thrown", "fired"].map((type) => story.findLastIndex((event) => event.type === type));
  for (const event of lastThrows.sort((a, b) => a - b).map((index) => story[index])) {
    if (event?.type === "die_thrown") showDie(event.pips);
    if (event?.type === "fired") showShotDie(event.hit);
  }
  if (story.findLastIndex((event) => event.type === "turn_began") >= Math.max(...lastThrows)) dimDice();
}

/** @param {HTMLElement} place @param {(tumble: number) => void} turn shows the face so many tumbles before the last */
async function roll(place, turn) {
  const frames = [
    { transform: "translateY(-14px) rotate(-300deg) scale(1.25)" },
    { transform: "translateY(0) rotate(0) scale(1)" },
  ];
  sound("dice");
  const rolling = pace.animate(place, frames, 360, "ease-out");
  for (let tumble = TUMBLES; tumble > 0 && pace.moving; tumble--) {
    turn(tumble);
    await pace.pause(65);
  }
  turn(0);
  await rolling;
}

/** @param {number} pips */
export const rollDie = (pips) => roll(die, (tumble) => showDie(((pips - 1 + tumble * 5) % 6) + 1));

/** @param {boolean} hit */
export const rollShotDie = (hit) => roll(shotDie, (tumble) => showShotDie(tumble % 2 ? !hit : hit));
