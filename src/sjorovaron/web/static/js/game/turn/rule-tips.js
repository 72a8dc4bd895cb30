// The rule tips: the parrot explains a rule in one sentence the first time that it concerns a player.

import { byId, onClick } from "../../lib/dom.js";
import { isAvenger } from "../../lib/levels.js";
import { recall, remember } from "../../lib/local-storage.js";
import { isOn, watchPreferences } from "../../lib/preferences.js";
import { t } from "../../lib/words.js";
import { announce } from "../display/notices.js";
import { refocus } from "./focus.js";

/** The rarest first: the others will come again. */
const EXPLAINED_CALLS = "mortar drift sail board drag dig push ashore float jump wade shoot wait go walk".split(" ");

/** @type {Set<string>} */
const explained = new Set(recall("explained") ?? []);
/** @type {string[]} What has happened since the last choice here, and is not yet explained. */
let due = [];
/** @type {Record<string, number | undefined>} The turns that a tip tells of: a house rule may change them. */
const turns = {};

/** A `secret` is for one player's eyes, and is not read aloud where another could hear it.
 * @param {string} text */
export function parrotSays(text, { secret = false } = {}) {
  byId("parrot-says").toggleAttribute("data-secret", secret);
  byId("parrot-box").hidden = !text;
  byId("parrot-says").textContent = text;
  announce(text);
}

/** @param {Api.GameEvent} event @param {Players} players */
function ruleBehind(event, players) {
  const ours = (/** @type {number | null} */ seat) => seat !== null && players.yours.includes(seat);
  switch (event.type) {
    case "fired":
      return ours(event.seat) && event.weapon === "pistol" && isAvenger(players.seats[event.target]) ? "grudge" : null;
    case "wounded":
      return ours(event.seat) ? "wounded" : null;
    case "took_pieces":
    case "took_chest":
      return ours(event.victim) ? "robbed" : null;
    case "pushed":
      return ours(event.target) ? "pushed" : null;
    case "throw_lost":
    case "climbed":
    case "chest_dropped":
    case "went_out":
      return ours(event.seat) ? event.type : null;
    case "fell":
      return ours(event.seat) && event.into === "ravine" ? "ravine" : null;
    case "learned_site":
      return event.extra_turns ? "extra_turns" : event.type;
    case "casting_off":
    case "pieces_washed_up":
    case "destroyed":
      return event.type;
    default:
      return null;
  }
}

/** @param {string[]} rules */
function explainFirstOf(rules) {
  const rule = rules.find((each) => !explained.has(each));
  if (!rule || !isOn("tips")) return;
  parrotSays(t(`tip.${rule}`, { count: turns[rule] ?? 0 }));
  remember("explained", [...explained.add(rule)]);
}

/** @param {Api.GameEvent} event @param {Players} players */
export function explainEvent(event, players) {
  if (event.type === "wounded") turns.wounded = event.turns;
  if (event.type === "learned_site" && event.extra_turns) turns.extra_turns = event.extra_turns;
  const rule = players.yours.length ? ruleBehind(event, players) : null;
  if (rule && byId("parrot-box").hidden) explainFirstOf([rule]);
  else if (rule) due.push(rule);
}

/** What can be done now goes before what has happened. A tip about digging would betray the site.
 * @param {Api.Report} report */
export function explainChoices({ choices, state, rules, lethal, may_undo: mayUndo }) {
  const kills = lethal && state.phase === "flight";
  turns.shoot = rules.wound_turns;
  const verbs = choices.map((choice) => choice.verb).filter((verb) => verb !== "dig" || state.phase === "flight");
  const calls = EXPLAINED_CALLS.filter((verb) => verbs.some((offered) => offered === verb));
  explainFirstOf([
    ...calls.map((verb) => (verb === "shoot" && kills ? "lethal" : verb)),
    ...(choices.some((choice) => choice.takes?.length) ? ["loot"] : []),
    ...(choices.some((choice) => choice.sights?.length) ? ["sights"] : []),
    ...(mayUndo ? ["undo"] : []),
    ...(kills ? ["lethal"] : []),
    ...(byId("parrot-box").hidden ? due : []),
  ]);
  due = due.filter((rule) => !explained.has(rule));
}

onClick("parrot-close", () => {
  parrotSays("");
  refocus(true);
});

// Switching the explanations off and on again starts them afresh.
let tipsWereOn = isOn("tips");
watchPreferences(() => {
  if (isOn("tips") === tipsWereOn) return;
  tipsWereOn = isOn("tips");
  explained.clear();
  remember("explained", []);
});
