// One line on what the pirate to play is trying to do.

import { chart } from "../board/chart.js";
import { t } from "../words.js";

/** @import { Company } from "./company.js" */

/** @param {Company} company @param {State} state @param {Cell | null} site if this screen may show it */
export function goal(company, state, site) {
  const me = state.pirates[state.turn];
  const about = (/** @type {string} */ key, /** @type {number} */ seat) => t(key, { name: company.name(seat) });
  if (me.swimming) return t(me.swept || me.wounded !== null ? "goal.swept" : "goal.swim");
  if (state.rider === state.turn) return t("goal.sail");
  if (state.chest === state.turn) return t("goal.escape");
  if (state.casting_off !== null) return about("goal.stop_boat", state.casting_off);
  if (state.phase === "hunt" && me.knows) {
    if (!site) return t("goal.dig_secret");
    return me.at === site ? t("goal.dig_here") : t("goal.dig", { site: chart.sites[site] });
  }
  const prey = state.pirates.findIndex(
    (other, seat) => other.wounded !== null && (other.pieces || state.chest === seat),
  );
  if (prey >= 0) return about(state.pirates[prey].swimming ? "goal.rob_swimmer" : "goal.rob", prey);
  if (state.phase !== "flight") {
    return t(Object.keys(state.washed_up).length ? "goal.washed_up" : `goal.${state.phase}`);
  }
  const holder = typeof state.chest === "number" ? state.chest : state.rider;
  return holder === null ? t(`goal.${state.chest_is}`) : about("goal.chase", holder);
}
