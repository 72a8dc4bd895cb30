// The times for a turn that a host can choose from, and their words.

import { language } from "./page.js";
import { t } from "./words.js";

const USUAL = [null, 60, 120, 300, 3600, 86_400, 3 * 86_400];
const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

/** In seconds, after null for no clock. A script may have set one that is not among the usual.
 * @param {number | null} current */
export const clockLengths = (current) => [...new Set([...USUAL, current])].sort((a, b) => (a ?? 0) - (b ?? 0));

/** Exactly: 5400 is "1 hour, 30 minutes".
 * @param {number | null} seconds */
export function clockWords(seconds) {
  if (seconds === null) return t("lobby.no_clock");
  const parts = UNITS.flatMap(([unit, length], index) => {
    const count = Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / length);
    return count ? new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(count) : [];
  });
  return new Intl.ListFormat(language, { type: "unit" }).format(parts);
}
