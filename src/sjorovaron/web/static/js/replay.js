// The replay of a game that is over.

import { camera } from "./board/camera.js";
import { byId, find } from "./dom.js";
import { invitationCard } from "./invitation.js";
import { address, data } from "./page.js";
import { layOutDeck } from "./replay/deck.js";
import { projector } from "./replay/projector.js";
import { FIRST, LAST, stateAt, story } from "./replay/reel.js";
import { company } from "./replay/stage.js";
import { showEnding } from "./table/ending.js";
import { notify } from "./table/helm.js";
import { layOutIsland } from "./table/island.js";
import { attempt, fetched } from "./table/tidings.js";

/** Safari refuses a page that changes its address more than three times a second. */
const ADDRESS_MS = 350;

const fromHere = find("#from-here", HTMLInputElement);
const hash = () => (projector.position === FIRST ? "" : `#${projector.position}`);

let addressTimer = 0;
projector.addEventListener("change", () => {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(
    () => history.replaceState(null, "", location.pathname + location.search + hash()),
    ADDRESS_MS,
  );
});

projector.addEventListener("ended", () => {
  const state = stateAt(LAST);
  if (!state.ending || document.querySelector("dialog[open]")) return;
  showEnding(company, state, story);
  find("#ending", HTMLDialogElement).showModal();
});

byId("again").addEventListener("click", () => {
  find("#ending", HTMLDialogElement).close();
  projector.play();
});

function offerLink() {
  const link = (data.link ?? location.origin + location.pathname) + location.search + (fromHere.checked ? hash() : "");
  byId("share-link").replaceChildren(invitationCard({ link, front: null, qr: null }));
}

fromHere.addEventListener("change", offerLink);
byId("open-share").addEventListener("click", () => {
  projector.pause();
  offerLink();
});

for (const opener of document.querySelectorAll(".check-dice"))
  opener.addEventListener("click", async () => {
    projector.pause();
    const { showFairDice } = await import("./fair-dice.js");
    showFairDice(address(data.record), { story });
  });

/** @param {number} [seat] */
const review = (seat) =>
  attempt(
    fetched(import("./review.js")).then(({ openReview }) => openReview(seat)),
    notify,
  );
byId("open-review").addEventListener("click", () => review());
byId("to-review").addEventListener("click", () => {
  find("#ending", HTMLDialogElement).close();
  review();
});

const linked = () => Number(location.hash.slice(1));
addEventListener("hashchange", () => projector.goTo(linked()));

layOutDeck();
layOutIsland(() => undefined);
// Nobody has to aim at a cell here, so a screen that is large enough keeps the whole island in sight.
if (matchMedia("(min-width: 1051px) and (min-height: 600px)").matches) camera.showWhole();
projector.goTo(linked(), { whole: !linked() });

const reviewed = new URLSearchParams(location.search).get("review");
if (reviewed !== null) review(reviewed ? Number(reviewed) : undefined);
