// A choice as a button on the action bar: the box's own call, its odds, and what a failure costs.

import { t } from "../../lib/words.js";

/** @type {Record<string, string | undefined>} Verbs that borrow another's icon. */
const ICONS = { board: "jump", climb: "ashore", drift: "sail", rest: "bandage", go: "walk", boat: "home" };

/** @param {Api.Choice} choice */
export const isShot = ({ verb }) => verb === "shoot" || verb === "mortar";

/** Such as "3–6". Only a swimmer near the sea wants a low throw.
 * @param {Api.Choice} choice */
function throwsThatDo({ failure, faces = 0 }) {
  return failure !== "sea" ? `${7 - faces}–6` : faces > 1 ? `1–${faces}` : "1";
}

/** @param {Api.Choice} choice @param {Api.Report} report @param {Players} players @param {Grid} grid @returns {Call} */
export function callFor(choice, { choices, state }, players, grid) {
  const { verb, cell, target = null, faces, failure } = choice;
  const here = state.pirates[state.turn].at;
  const alike = choices.filter((other) => other.verb === verb && (other.target ?? null) === target);
  const details = [
    verb !== "go" && alike.length > 1 && here && cell && t(`compass.${grid.direction(here, cell)}`),
    faces !== undefined &&
      t(faces ? `odds.${failure}` : "odds.doomed", {
        chance: Math.round((100 * faces) / 6),
        throws: throwsThatDo(choice),
      }),
  ];
  const lesser = ["end", "wait", "float"].includes(verb) && choices.length > 1;
  return {
    verb,
    action: choice.action,
    label: t(`call.${verb}`, { whom: target === null ? "" : players.name(target) }),
    detail: details.filter(Boolean).join(", "),
    icon: ICONS[verb] ?? verb,
    look: isShot(choice) || verb === "push" ? "dark" : lesser ? "" : "primary",
  };
}
