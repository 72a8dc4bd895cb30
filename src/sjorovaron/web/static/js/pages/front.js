// The front page: the ways into a game, a lobby or a replay.

import "../front/set-up.js";
import { openLobby, quickGame } from "../front/quick-game.js";
import { listUnfinished } from "../front/unfinished-games.js";
import { byId, find, onFilePicked } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { readInvitation } from "../lib/pasted-links.js";
import { pressToLeave, withPassword } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { Refusal } from "../transport/refusal.js";

const MOST_RECORD_BYTES = 1024 * 1024;

const play = find("#play", HTMLButtonElement);
play.addEventListener("click", () =>
  pressToLeave(play, byId("play-error"), () => quickGame(play.dataset.island ?? "")),
);

const friends = find("#play-with-friends", HTMLButtonElement);
friends.addEventListener("click", () => pressToLeave(friends, byId("play-error"), openLobby));

const codeForm = find("#by-code", HTMLFormElement);
const codeField = find("#code", HTMLInputElement);
codeForm.addEventListener("submit", (event) => {
  event.preventDefault();
  pressToLeave(find("#follow-code", HTMLButtonElement), byId("code-error"), () => followCode(codeField.value));
});

// A code that was typed in the address bar. It is taken out of the address, or Back would follow it again.
const codeInAddress = new URLSearchParams(location.search).get("code");
if (codeInAddress) {
  history.replaceState(null, "", location.pathname);
  codeField.value = codeInAddress;
  codeForm.requestSubmit();
}

const picker = find("#record-file", HTMLInputElement);
const opener = find("#open-record", HTMLButtonElement);
opener.addEventListener("click", () => picker.click());
onFilePicked(picker, (file) => pressToLeave(opener, byId("record-error"), () => openRecord(file)));

addEventListener("pageshow", listUnfinished);
document.addEventListener("visibilitychange", () => document.hidden || listUnfinished());

/** @param {string} typed a code, a link, or a whole invitation */
async function followCode(typed) {
  const { path, code } = readInvitation(typed);
  if (path) return location.assign(address(path));
  if (!code) throw new Refusal(t("front.no_code_in_it"), "no_such_code");
  location.assign(address(`games/${(await transport.gameOfCode(code)).id}`));
}

/** Makes a replay of a downloaded record.
 * @param {File} file */
async function openRecord(file) {
  if (file.size > MOST_RECORD_BYTES) throw new Refusal(t("front.record_too_large"), "too_large");
  const { replay } = await withPassword((password) => transport.importRecord(file, password));
  location.assign(address(`replays/${replay}`));
}
