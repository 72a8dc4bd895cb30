// Tells a player that it is his turn: by the tab's title, by sound and by vibration.

import { alertSound } from "../../lib/sound.js";
import { nameOf, t } from "../../lib/words.js";
import { showTableNotice } from "../display/notices.js";

const SHAKE_MS = [150, 80, 150];

const plainTitle = document.title;
let ours = false;

export const isOurTurn = () => ours;

/** @param {Pick<Api.Report, "stage" | "choices">} report */
export function alertTurn({ choices, stage }) {
  if (choices.length && !ours && document.hidden) alertSound("turn");
  ours = choices.length > 0;
  const headline = ours ? t("prompt.yours") : stage === "paused" && t("multiplayer.paused");
  document.title = headline ? `${headline} – ${plainTitle}` : plainTitle;
}

/** @param {Api.Named} by */
export function showNudge(by) {
  showTableNotice(t("multiplayer.nudged", { name: nameOf(by) }), { kind: "nudge" });
  alertSound("bell");
  // Before the first tap, a browser refuses to vibrate and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(SHAKE_MS);
}
