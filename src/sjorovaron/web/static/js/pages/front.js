// The front page: the ways into a game, a lobby or a replay.

import { openSetUp, usualSeats } from "../front/set-up.js";
import { listUnfinished } from "../front/unfinished-games.js";
import { byId, find, onClick } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { pressToLeave, withPassword } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { goToGame, startGame } from "../seats/tokens.js";
import { Refusal } from "../transport/refusal.js";

const MOST_RECORD_BYTES = 1024 * 1024;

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
  if (file) pressToLeave(opener, byId("record-error"), () => openRecord(file));
});

onClick("open-set-up", openSetUp);
addEventListener("pageshow", listUnfinished);
document.addEventListener("visibilitychange", () => document.hidden || listUnfinished());

async function openLobby() {
  goToGame(await withPassword(transport.openLobby), []);
}

/** A whole link that is pasted in the box will do as well.
 * @param {string} typed */
async function followCode(typed) {
  const linked = typed.trim().match(/games\/[0-9a-f]+(#\S+)?$/)?.[0];
  if (linked) return location.assign(address(linked));
  const code = typed.replace(/[\s\p{Pd}]/gu, "");
  if (!/^[a-z]{9}$/i.test(code)) throw new Refusal(t("front.not_a_code"), "no_such_code");
  location.assign(address(`games/${(await transport.gameOfCode(code)).id}`));
}

/** Makes a replay of a downloaded record.
 * @param {File} file */
async function openRecord(file) {
  if (file.size > MOST_RECORD_BYTES) throw new Refusal(t("front.record_too_large"), "too_large");
  const record = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (!record?.actions) throw new Refusal(t("front.not_a_record"), "bad_record");
  const { replay } = await withPassword((password) => transport.importRecord(file, password));
  location.assign(address(`replays/${replay}`));
}
