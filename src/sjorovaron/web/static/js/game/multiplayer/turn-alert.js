// Tells a player that it is his turn: by the tab's title, the icon's badge, sound and vibration.

import { alertSound } from "../../lib/sound.js";
import { setTurn } from "../../lib/turn-badge.js";
import { nameOf, t } from "../../lib/words.js";
import { showTableNotice } from "../display/notices.js";

const SHAKE_MS = [150, 80, 150];

const plainTitle = document.title;
/** @type {boolean | undefined} Unknown until the first report. */
let ours;

export const isOurTurn = () => Boolean(ours);

/** @param {Pick<Api.Report, "stage" | "choices" | "commitment">} report */
export function alertTurn({ choices, stage, commitment }) {
  if (choices.length && !ours && document.hidden) alertSound("turn");
  if (ours !== choices.length > 0) badge(commitment, choices.length > 0);
  ours = choices.length > 0;
  const headline = ours ? t("prompt.yours") : stage === "paused" && t("multiplayer.paused");
  document.title = headline ? `${headline} – ${plainTitle}` : plainTitle;
}

/** Also takes away the message that has led him here.
 * @param {string} commitment @param {boolean} waits */
async function badge(commitment, waits) {
  await setTurn(commitment, waits);
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  for (const message of (await registration?.getNotifications?.({ tag: commitment })) ?? []) message.close();
}

/** @param {Api.Named} by */
export function showNudge(by) {
  showTableNotice(t("multiplayer.nudged", { name: nameOf(by) }), { kind: "nudge" });
  alertSound("bell");
  // Before the first tap, a browser refuses to vibrate and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(SHAKE_MS);
}
