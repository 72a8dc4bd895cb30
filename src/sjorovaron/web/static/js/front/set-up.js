// The set-up: seats, island and rules. It opens as it was last used.

import { byId, find } from "../lib/dom.js";
import { recall, remember } from "../lib/local-storage.js";
import { data } from "../lib/page.js";
import { pressToLeave } from "../lib/refusal-handling.js";
import { pick, picked } from "../pickers/choices.js";
import { IslandPicker } from "../pickers/island-picker.js";
import { RulesPicker } from "../pickers/rules-picker.js";
import { startGame } from "../seats/tokens.js";
import { CrewPicker } from "./crew-picker.js";
import { usualSeats } from "./quick-game.js";

const lots = find("[name=draw_lots]", HTMLInputElement);
const start = find("#start", HTMLButtonElement);
const rulesPicker = new RulesPicker();
const islandPicker = new IslandPicker();

/** @type {Required<GameSetUp> | null} */
const last = recall("set-up");
const seats = last?.seats ?? usualSeats();
// The host may have stopped offering a home-made bot.
for (const seat of seats) if (seat.bot && !data.bots.includes(seat.bot)) seat.bot = "mate";
if (last) {
  lots.checked = last.draw_lots;
  rulesPicker.rules = last.rules;
  pick("hints", last.hints);
  islandPicker.pickAgain(last.island);
}
const crew = new CrewPicker(seats, (count) => {
  rulesPicker.players = count;
});

start.addEventListener("click", () => {
  const wanted = {
    island: picked("island"),
    seats: crew.seats,
    rules: rulesPicker.rules,
    draw_lots: lots.checked,
    hints: JSON.parse(picked("hints")),
  };
  remember("set-up", wanted);
  pressToLeave(start, byId("set-up-error"), () => startGame(wanted));
});
