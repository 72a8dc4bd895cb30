// Calls a player to the table: by the tab's title, by sound and by a shake.

import { nameOf, t } from "../lib/words.js";
import { ring } from "../sound.js";
import { tell } from "./tidings.js";

const SHAKE_MS = [150, 80, 150];

const plainTitle = document.title;
let ours = false;

export const isOurTurn = () => ours;

/** @param {Pick<TableReport, "stage" | "choices">} report */
export function summon({ choices, stage }) {
  if (choices.length && !ours && document.hidden) ring("turn");
  ours = choices.length > 0;
  const headline = ours ? t("prompt.yours") : stage === "paused" && t("company.paused");
  document.title = headline ? `${headline} – ${plainTitle}` : plainTitle;
}

/** @param {Named} by */
export function feelNudge(by) {
  tell(t("company.nudged", { name: nameOf(by) }), { kind: "nudge" });
  ring("bell");
  // Before his first tap a browser refuses, and complains of it.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(SHAKE_MS);
}
