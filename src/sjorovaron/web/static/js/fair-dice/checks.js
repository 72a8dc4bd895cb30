// Checks a record's dice as docs/formats.md spells them out, taking nothing on the server's word.

import { bytesOf, fromHex, hmac, sha256, toHex } from "./sha256.js";

/** @typedef {{ commitment: string, contribution?: string | null }} KeptDice */
/** @typedef {{ name: string, outcome: "passed" | "failed" | "open", blanks?: Record<string, number> }} Check */
/** @typedef {{ seat: number | null, action: string }} Throw */

/** @param {Api.Record} record */
const chances = ({ actions }) => actions.filter((action) => /^(bury|die|hit|miss)\b/.test(action));

/** A record does not say who threw: that takes the rules.
 * @param {Api.Record} record @returns {Throw[]} */
export const throwsRecorded = (record) =>
  chances(record)
    .slice(1)
    .map((action) => ({ seat: null, action }));

/** @param {Api.GameEvent[]} story @returns {Throw[]} */
export const throwsSeen = (story) =>
  story.flatMap((event) => {
    if (event.type === "die_thrown") return [{ seat: event.seat, action: `die ${event.pips}` }];
    return event.type === "fired" ? [{ seat: event.seat, action: event.hit ? "hit" : "miss" }] : [];
  });

/** The face, from 0, that comes up in the `number`th action of chance.
 * @param {Api.Record["dice"]} dice @param {number} number @param {number} faces */
export function face({ seed, contributions }, number, faces) {
  const mixed = contributions.map(fromHex).flatMap((part) => bytesOf(part.length, 4).concat(part));
  const fair = 256 - (256 % faces);
  for (let block = 0; ; block++) {
    const byte = hmac(fromHex(seed), mixed.concat(bytesOf(number, 8), bytesOf(block, 4))).find((each) => each < fair);
    if (byte !== undefined) return byte % faces;
  }
}

/** @param {Api.Record} record @param {KeptDice | null} [kept] @returns {Check} */
function checkCommitment({ dice }, kept) {
  const commitment = toHex(sha256(fromHex(dice.seed)));
  const broken = [dice, kept].some((holder) => holder && holder.commitment.toLowerCase() !== commitment);
  return { name: "seal", outcome: broken ? "failed" : kept ? "passed" : "open" };
}

/** @param {Api.Record} record @param {KeptDice | null} [kept] @returns {Check} */
function checkContribution({ dice }, kept) {
  if (!kept?.contribution) return { name: "shake", outcome: "open" };
  return { name: "shake", outcome: dice.contributions.includes(kept.contribution.toLowerCase()) ? "passed" : "failed" };
}

/** @param {Api.Record} record @returns {Check} */
function checkThrows(record) {
  const { dice, rules } = record;
  const [burial, ...thrown] = chances(record);
  if (burial !== `bury ${face(dice, 0, 9) + 1}`) return { name: "site", outcome: "failed" };
  const wrong = thrown.findIndex((action, n) => {
    const up = face(dice, n + 1, 6);
    return action !== `die ${up + 1}` && action !== (up < rules.hit_faces ? "hit" : "miss");
  });
  if (wrong >= 0) return { name: "throws", outcome: "failed", blanks: { number: wrong + 1 } };
  return { name: "throws", outcome: "passed", blanks: { count: thrown.length } };
}

/** @param {Api.Record} record @param {Api.GameEvent[]} [story] @returns {Check} */
function checkSeen(record, story) {
  if (!story) return { name: "seen", outcome: "open" };
  const site = /** @type {{ cell: Cell }[]} */ (record.island.sites)[face(record.dice, 0, 9)].cell;
  const moved = story.some((event) => event.type === "searched" && event.chest === "buried" && event.cell !== site);
  const [shown, recorded] = [throwsSeen(story), throwsRecorded(record)];
  const same = shown.length === recorded.length && shown.every(({ action }, n) => action === recorded[n].action);
  return { name: "seen", outcome: same && !moved ? "passed" : "failed" };
}

/** A check is `open` when this device lacks what it takes.
 * @param {Api.Record} record @param {KeptDice | null} [kept] @param {Api.GameEvent[]} [story] */
export const check = (record, kept, story) => [
  checkCommitment(record, kept),
  checkContribution(record, kept),
  checkThrows(record),
  checkSeen(record, story),
];
