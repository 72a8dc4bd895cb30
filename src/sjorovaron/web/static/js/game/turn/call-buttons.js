// A choice as a button on the action bar: the box's own call, its odds, and what a failure costs.

import { t } from "../../lib/words.js";
import { distinctLabels } from "./distinct-labels.js";

/** @type {Record<string, string | undefined>} Verbs that borrow another's icon. */
const ICONS = { board: "jump", climb: "ashore", drift: "sail", rest: "bandage", go: "walk", boat: "home" };
/** Verbs that may be open in several directions at once. */
const DIRECTED = ["jump", "wade", "climb", "push"];

/** @param {Api.Choice} choice */
export const isShot = ({ verb }) => verb === "shoot" || verb === "mortar";

/** Such as "3–6". Only a swimmer near the sea wants a low throw.
 * @param {Api.Choice} choice */
function throwsThatDo({ failure, faces = 0 }) {
  return failure !== "sea" ? `${7 - faces}–6` : faces > 1 ? `1–${faces}` : "1";
}

/** A call for each of these choices, which are offered side by side.
 * @param {Api.Choice[]} choices @param {Api.Report} report @param {Players} players @param {Grid} grid @returns {Call[]} */
export function callsFor(choices, report, players, grid) {
  const here = report.state.pirates[report.state.turn].at;
  const whom = (/** @type {Api.Choice} */ { target = null }) => (target === null ? "" : players.name(target));
  const plain = (/** @type {Api.Choice} */ choice) => t(`call.${choice.verb}`, { whom: whom(choice) });
  const labels = distinctLabels(choices, plain, (choice) => {
    const { verb, cell } = choice;
    if (!here || !cell || !DIRECTED.includes(verb)) return plain(choice);
    return t(`call.towards.${verb}`, { whom: whom(choice), way: t(`compass.${grid.direction(here, cell)}`) });
  });
  return choices.map((choice, n) => {
    const { verb, action } = choice;
    const lesser = ["end", "wait", "float"].includes(verb) && report.choices.length > 1;
    const look = isShot(choice) || verb === "push" ? "dark" : lesser ? "" : "primary";
    return { verb, action, label: labels[n], detail: odds(choice), icon: ICONS[verb] ?? verb, look };
  });
}

/** @param {Api.Choice} choice */
function odds(choice) {
  const { faces, failure } = choice;
  if (faces === undefined) return "";
  const blanks = { chance: Math.round((100 * faces) / 6), throws: throwsThatDo(choice) };
  return t(faces ? `odds.${failure}` : "odds.doomed", blanks);
}
