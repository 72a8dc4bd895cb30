// The turn clock. The server says how long is left, and this counts down from there.

import { byId } from "../../lib/dom.js";
import { language } from "../../lib/page.js";
import { alertSound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { announce } from "../display/notices.js";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

let timer = 0;

/** @param {number} count @param {"day" | "hour" | "minute" | "second"} unit @param {"long" | "short"} unitDisplay */
const inUnits = (count, unit, unitDisplay) =>
  new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay }).format(count);

/** In the largest unit that it fills.
 * @param {number} seconds @param {"long" | "short"} [display] */
function duration(seconds, display = "long") {
  if (seconds >= 2 * 86400 || seconds === 86400) return inUnits(Math.round(seconds / 86400), "day", display);
  if (seconds >= 3600) return inUnits(Math.round(seconds / 3600), "hour", display);
  return seconds % 60 ? inUnits(seconds, "second", display) : inUnits(seconds / 60, "minute", display);
}

/** @param {number} seconds */
const onTheDial = (seconds) =>
  seconds >= 3600 ? duration(seconds, "short") : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Pick<Api.Report, "seconds_left" | "choices">} report @param {number | null} whole the seconds of a turn */
export function setClock({ seconds_left: secondsLeft, choices }, whole) {
  clearTimeout(timer);
  byId("clock").hidden = secondsLeft === null;
  if (secondsLeft === null) return;
  // Date.now, since performance.now stands still while a phone sleeps.
  const end = Date.now() + 1000 * secondsLeft;
  const tick = () => {
    const ms = Math.max(0, end - Date.now());
    const left = Math.ceil(ms / 1000);
    const urgent = left <= Math.min(URGENT_SECONDS, (whole ?? Infinity) / 2);
    if (urgent && choices.length) {
      if (!byId("clock").classList.contains("urgent")) announce(t("multiplayer.hurry", { time: duration(left) }));
      if (left && left <= TICKING_SECONDS) alertSound("tick");
    }
    byId("clock").classList.toggle("urgent", urgent);
    byId("time-left").textContent = onTheDial(left);
    if (ms) timer = setTimeout(tick, ms % 1000 || 1000);
  };
  tick();
}
