// The replay of a game that is over.

import { notify } from "../game/display/notices.js";
import { drawHelp } from "../game/help.js";
import { showEnding } from "../game/scenes/ending.js";
import { byId, find, onClick } from "../lib/dom.js";
import { data } from "../lib/page.js";
import { linkToRecord } from "../lib/record-link.js";
import { attempt, lazy } from "../lib/refusal-handling.js";
import { setUpControls } from "../replay/controls.js";
import { board, playback, players, timeline } from "../replay/loaded-game.js";
import { FIRST } from "../replay/timeline.js";
import { invitationCard } from "../seats/invitation-card.js";

/** Safari refuses a page that changes its address more than three times a second. */
const ADDRESS_MS = 350;

const fromHere = find("#from-here", HTMLInputElement);
const hash = () => (playback.position === FIRST ? "" : `#${playback.position}`);

const writeAddress = () => history.replaceState(null, "", location.pathname + location.search + hash());
let addressTimer = 0;
playback.addEventListener("change", () => {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_MS);
});

playback.addEventListener("ended", () => {
  const state = timeline.finalState;
  if (!state.ending || document.querySelector("dialog[open]")) return;
  showEnding(players, state, timeline.story);
  find("#ending", HTMLDialogElement).showModal();
});

onClick("again", () => {
  find("#ending", HTMLDialogElement).close();
  playback.play();
});

function offerLink() {
  const link = (data.link ?? location.origin + location.pathname) + location.search + (fromHere.checked ? hash() : "");
  byId("share-link").replaceChildren(invitationCard({ link }));
}

fromHere.addEventListener("change", offerLink);
onClick("open-share", () => {
  playback.pause();
  offerLink();
});

for (const opener of document.querySelectorAll(".check-dice"))
  opener.addEventListener("click", () => {
    playback.pause();
    const shown = lazy(import("../fair-dice/dialog.js")).then(({ showFairDice }) =>
      showFairDice({ replay: data.id }, { story: timeline.story, seats: data.seats }),
    );
    attempt(shown, ({ message }) => notify(message));
  });

/** @param {number} [seat] */
function review(seat) {
  const opened = lazy(import("../coach/review.js")).then(({ openReview }) => openReview(seat));
  attempt(opened, ({ message }) => notify(message));
}
onClick("open-review", () => review());
onClick("to-review", () => {
  find("#ending", HTMLDialogElement).close();
  review();
});

const linked = (link = location.href) => Number(new URL(link).hash.slice(1));
// The event comes a moment late, and by then `writeAddress` may have put the old position back.
addEventListener("hashchange", ({ newURL }) => playback.goTo(linked(newURL)));

linkToRecord(byId("record"), { replay: data.id }, data.id);
setUpControls();
drawHelp(data.rules, data.seats.length);
// Nobody has to aim at a cell here, so a screen that is large enough keeps the whole island in sight.
if (matchMedia("(min-width: 1051px) and (min-height: 600px)").matches) board.camera.showWhole();
playback.goTo(linked(), { whole: !linked() });

const reviewed = new URLSearchParams(location.search).get("review");
if (reviewed !== null) review(reviewed ? Number(reviewed) : undefined);
