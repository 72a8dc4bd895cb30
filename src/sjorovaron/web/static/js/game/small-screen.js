// On a small screen the island needs the room: what is seldom used moves to a menu, and the logbook opens in a sheet.

import { byId, find, onClick } from "../lib/dom.js";

/** The styles ask the same. */
export const SMALL = "(max-width: 820px), (max-height: 520px)";
const smallScreen = matchMedia(SMALL);

/** Some of the tools, and all of the top bar but the tutorial's own. */
const IN_MENU = ["[data-in-menu]", ".bar > :not(h1, dialog, .chapters, .way-back)"];

export function setUpSmallScreen() {
  const [menu, logSheet] = ["#menu", "#log-sheet"].map((id) => find(id, HTMLDialogElement));
  const items = IN_MENU.flatMap((kind) => [...document.querySelectorAll(kind)]).map((item) => ({
    item,
    place: new Comment(),
  }));
  for (const { item, place } of items) item.before(place);
  const arrange = () => {
    menu.close();
    for (const { item, place } of items) smallScreen.matches ? byId("menu-items").append(item) : place.after(item);
  };
  smallScreen.addEventListener("change", arrange);
  arrange();

  /** The menu makes way before the item acts. Muting has nothing to show, so then it stays.
   * @param {Event} event */
  const makeWay = ({ target }) => target instanceof Element && target.closest(".link:not(#mute)") && menu.close();
  byId("menu-items").addEventListener("click", makeWay, { capture: true });

  const openLog = () => {
    logSheet.append(byId("log"));
    logSheet.showModal();
  };
  onClick("open-log", openLog);
  onClick("logbook", () => smallScreen.matches && openLog());
  logSheet.addEventListener("close", () => byId("logbook").append(byId("log")));
}
