// The front page: the ways into a game, a lobby or a replay.

import "../front/set-up.js";
import { quickGame, usualSeats } from "../front/quick-game.js";
import { listUnfinished, onGames } from "../front/unfinished-games.js";
import { offerFriends } from "../front/with-friends.js";
import { byId, find, onFilePicked } from "../lib/dom.js";
import { pageAddress, staticSite } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { pressToLeave, withPassword } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { offerAnotherCrew } from "../score/crew-offer.js";
import { Refusal } from "../transport/refusal.js";

const MOST_RECORD_BYTES = 1024 * 1024;

const play = find("#play", HTMLButtonElement);
play.addEventListener("click", () =>
  pressToLeave(play, byId("play-error"), () => quickGame(play.dataset.island ?? "")),
);

// A static site has only a link to a server's.
if (!staticSite) offerFriends();

const picker = find("#record-file", HTMLInputElement);
const opener = find("#open-record", HTMLButtonElement);
opener.addEventListener("click", () => picker.click());
onFilePicked(picker, (file) => pressToLeave(opener, byId("record-error"), () => openRecord(file)));

onGames((games) => {
  const game = { island: play.dataset.island, seats: usualSeats(), rules: {}, draw_lots: true };
  offerAnotherCrew(games, game, byId("play-error"));
});
listUnfinished();
addEventListener("pageshow", ({ persisted }) => persisted && listUnfinished());
document.addEventListener("visibilitychange", () => document.hidden || listUnfinished());

/** Makes a replay of a downloaded record, or goes on with a saved game.
 * @param {File} file */
async function openRecord(file) {
  if (file.size > MOST_RECORD_BYTES) throw new Refusal(t("front.record_too_large"), "too_large");
  const opened = await withPassword((password) => transport.importRecord(file, password));
  location.assign(pageAddress("game" in opened ? `games/${opened.game}` : `replays/${opened.replay}`));
}
