// The dialog that checks a finished game's dice on this device, and shows how they fell.

import { byId, find, html, icon } from "../lib/dom.js";
import { fetchStyle } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { linkToRecord } from "../lib/record-link.js";
import { t } from "../lib/words.js";
import { check, throwsRecorded, throwsSeen } from "./checks.js";
import { statisticsRows } from "./statistics.js";

/** @import { Check, KeptDice } from "./checks.js" */

/** What this device kept, and the events and seats that it showed.
 * @typedef {{ kept?: KeptDice | null, story?: Api.GameEvent[], seats?: Api.Named[] }} Witness */

const SIGNS = { passed: "end", failed: "close", open: "minus" };

const dialog = find("#fair-dice", HTMLDialogElement);

// Like this script, its style is fetched only by those who ask for the check.
const styled = fetchStyle("fair-dice");

/** @param {RecordSource} source
 * @param {Witness} witness */
export async function showFairDice(source, witness) {
  await styled;
  byId("fair-findings").hidden = true;
  showVerdict("checking", "wait");
  if (!dialog.open) dialog.showModal();

  const text = await transport.recordText(source).catch(() => null);
  if (text === null) return showVerdict("unreachable", "minus");
  try {
    report(JSON.parse(text), witness);
  } catch {
    return showVerdict("unreadable", "close");
  }
  await linkToRecord(byId("fair-record"), source);
  byId("fair-findings").hidden = false;
}

/** @param {string} verdict @param {string} sign */
function showVerdict(verdict, sign) {
  byId("fair-verdict").dataset.verdict = verdict;
  byId("fair-verdict").replaceChildren(
    icon(sign),
    html("p", {}, html("b", {}, t(`fair.verdict.${verdict}.title`)), t(`fair.verdict.${verdict}.text`)),
  );
}

/** @param {Api.Record} record @param {Witness} witness */
function report(record, { kept, story, seats = record.seats }) {
  const checks = check(record, kept, story);
  checks.sort((a, b) => Number(a.outcome === "open") - Number(b.outcome === "open"));
  byId("fair-checks").replaceChildren(...checks.map(finding));
  byId("fair-luck").replaceChildren(
    ...statisticsRows(seats, record.rules.hit_faces, story ? throwsSeen(story) : throwsRecorded(record)),
  );

  const { commitment, seed, contributions } = record.dice;
  const numbers = {
    kept: kept?.commitment,
    commitment,
    seed,
    contribution: kept?.contribution,
    contributions: contributions.join("\n"),
    command: `sjorovaron verify ${t("fair.file")} --commitment ${kept?.commitment ?? commitment}`,
  };
  byId("fair-numbers").replaceChildren(
    ...Object.entries(numbers).flatMap(([name, value]) =>
      value ? [html("dt", {}, t(`fair.numbers.${name}`)), html("dd", {}, html("code", {}, value))] : [],
    ),
  );

  if (checks.some(({ outcome }) => outcome === "failed")) showVerdict("failed", "close");
  else showVerdict(kept ? "fair" : "consistent", "end");
}

/** @param {Check} check */
function finding({ name, outcome, blanks }) {
  const sign = html("span", { role: "img", "aria-label": t(`fair.outcome.${outcome}`) }, icon(SIGNS[outcome]));
  return html("li", { "data-check": name, "data-outcome": outcome }, sign, t(`fair.${name}.${outcome}`, blanks));
}
