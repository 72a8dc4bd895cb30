// The front page.

import { behind, start } from "./api.js";
import { byId, find } from "./dom.js";
import { openSetUp, usualCrew } from "./front/set-up.js";
import { listUnfinished } from "./front/unfinished.js";

const play = find("#play", HTMLButtonElement);
play.addEventListener("click", () => {
  const wanted = { island: play.dataset.island ?? "", seats: usualCrew(), rules: {}, draw_lots: true };
  behind(play, byId("play-error"), () => start(wanted));
});

byId("open-set-up").addEventListener("click", openSetUp);
addEventListener("pageshow", listUnfinished);
