// Points a link at a finished game's record.

import { transport } from "./page-transport.js";

/** @param {HTMLElement} link @param {RecordSource} source @param {string} replay */
export async function linkToRecord(link, source, replay = "") {
  if (link.hasAttribute("href")) return;
  link.setAttribute("download", `${["sjorovaron", replay.slice(0, 8)].filter(Boolean).join("-")}.json`);
  link.setAttribute("href", await transport.recordUrl(source));
}
