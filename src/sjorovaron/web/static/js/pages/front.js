// The front page.

import { followCode, openLobby } from "../front/friends.js";
import { openSetUp, usualSeats } from "../front/set-up.js";
import { listUnfinished } from "../front/unfinished-games.js";
import { byId, find, onClick } from "../lib/dom.js";
import { lazy, pressToLeave } from "../lib/refusal-handling.js";
import { startGame } from "../seats/tokens.js";

const play = find("#play", HTMLButtonElement);
play.addEventListener("click", () => {
  const wanted = { island: play.dataset.island ?? "", seats: usualSeats(), rules: {}, draw_lots: true };
  pressToLeave(play, byId("play-error"), () => startGame(wanted));
});

const friends = find("#play-with-friends", HTMLButtonElement);
friends.addEventListener("click", () => pressToLeave(friends, byId("play-error"), openLobby));

byId("by-code").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = find("#code", HTMLInputElement).value;
  pressToLeave(find("#follow-code", HTMLButtonElement), byId("code-error"), () => followCode(typed));
});

const picker = find("#record-file", HTMLInputElement);
const opener = find("#open-record", HTMLButtonElement);
opener.addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  const [file] = picker.files ?? [];
  picker.value = ""; // so that the same file can be tried again
  if (file)
    pressToLeave(opener, byId("record-error"), async () =>
      (await lazy(import("../front/open-record.js"))).openRecord(file),
    );
});

onClick("open-set-up", openSetUp);
addEventListener("pageshow", listUnfinished);
document.addEventListener("visibilitychange", () => document.hidden || listUnfinished());
