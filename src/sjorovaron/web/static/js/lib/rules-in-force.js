// A game's rules in words: each one that a house rule can change, and what it usually is if it has been changed.

import { html } from "./dom.js";
import { t } from "./words.js";

/** The engine's defaults; a test holds the two together. */
const USUAL = { hit_faces: 2, wound_turns: 3, extra_turns: 5 };
const LETHAL_FROM_PLAYERS = 5;

/** @param {Partial<Api.RulesWanted>} rules @param {number} players */
function worded(rules, players) {
  const { hit_faces: faces, wound_turns: wound, extra_turns: extra, lethal } = { ...USUAL, ...rules };
  return [
    t("rules.hit_faces", { count: faces }),
    t("rules.wound_turns", { count: wound }),
    extra ? t("rules.extra_turns", { count: extra }) : t("rules.no_extra_turns"),
    t((lethal ?? players >= LETHAL_FROM_PLAYERS) ? "rules.lethal" : "rules.not_lethal"),
  ];
}

/** `usually` is "" unless a house rule makes a difference with this many players.
 * @param {Partial<Api.RulesWanted>} rules @param {number} players */
export function rulesInForce(rules, players) {
  const usual = worded({}, players);
  return worded(rules, players).map((text, n) => ({ text, usually: text === usual[n] ? "" : usual[n] }));
}

/** For a `<ul class="rules-in-force">`.
 * @param {Partial<Api.RulesWanted>} rules @param {number} players */
export const ruleItems = (rules, players) =>
  rulesInForce(rules, players).map(({ text, usually }) =>
    html(
      "li",
      { class: usually !== "" && "house-rule" },
      usually && html("b", {}, `${t("rules.house_rule")}: `),
      text,
      usually && html("small", {}, ` ${t("rules.usually", { rule: usually })}`),
    ),
  );
