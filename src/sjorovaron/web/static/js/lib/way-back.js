// The way back from the rules and the tutorial. It is in their address, so it outlasts a reload and a new tab.

import { t } from "./words.js";

/** Only a page of our own, by its path from the front page: no link can make it lead to another site. */
const OWN_PAGE = /^(?:(games|replays)\/\w+|(tutorial))(?:\?[\w=&%.-]*)?(?:#\w+)?$/;

/** @param {string} search an address's query @returns {{ path: string, kind: string } | null} */
export function wayBack(search) {
  const found = OWN_PAGE.exec(new URLSearchParams(search).get("back") ?? "");
  return found && { path: found[0], kind: found[1] ?? found[2] };
}

/** @param {string} page @param {string} back each by its path from the front page */
export const withWayBack = (page, back) => `${page}?${new URLSearchParams({ back })}`;

/** Fills in and shows the page's links of the class `way-back`, if it was opened from somewhere. Returns that way.
 * @param {(path: string) => URL} pageAddress */
export function showWayBack(pageAddress) {
  const back = wayBack(location.search);
  if (!back) return null;
  const words = t(`way_back.${back.kind}`);
  for (const link of document.querySelectorAll(".way-back")) {
    link.setAttribute("href", pageAddress(back.path).href);
    link.setAttribute("title", words);
    link.querySelector("span")?.append(words);
    link.removeAttribute("hidden");
  }
  return back;
}
