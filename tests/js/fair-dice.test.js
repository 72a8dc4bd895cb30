import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { check, throwsRecorded } from "../../src/sjorovaron/web/static/js/fair-dice/checks.js";
import { hmac, sha256, toHex } from "../../src/sjorovaron/web/static/js/fair-dice/sha256.js";
import { read } from "./samples.js";

const record = JSON.parse(read("tests/samples/record-1.json"));
const kept = { commitment: record.dice.commitment };
const story = throwsRecorded(record).map(({ action }) =>
  action.startsWith("die") ? { type: "die_thrown", pips: Number(action[4]) } : { type: "fired", hit: action === "hit" },
);
const failed = (...given) => check(...given).flatMap(({ name, outcome }) => (outcome === "failed" ? [name] : []));

test("SHA-256 and HMAC are the standard's, at every length round the edges of the first blocks", () => {
  for (let length = 0; length < 200; length++) {
    const [key, text] = [length, 199 - length].map((n) =>
      Buffer.from(Array.from({ length: n }, (_, at) => 37 * at + n)),
    );
    assert.equal(toHex(sha256([...text])), createHash("sha256").update(text).digest("hex"));
    assert.equal(toHex(hmac([...key], [...text])), createHmac("sha256", key).update(text).digest("hex"));
  }
});

test("a released record passes, and what this device did not witness is left open", () => {
  const outcomes = (...witnessed) => check(record, ...witnessed).map(({ outcome }) => outcome);
  assert.deepEqual(outcomes(kept, story), ["passed", "open", "passed", "passed"]);
  assert.deepEqual(outcomes(), ["open", "open", "passed", "open"]);
});

test("any one changed throw is found, and named by its number", () => {
  let number = 0;
  for (const [index, action] of record.actions.entries()) {
    const other = { hit: "miss", miss: "hit" }[action] ?? (/^die/.test(action) && `die ${(action[4] % 6) + 1}`);
    if (!other) continue;
    const [, , throws] = check({ ...record, actions: record.actions.with(index, other) });
    assert.deepEqual(throws, { name: "throws", outcome: "failed", blanks: { number: ++number } });
  }
  assert.equal(number, story.length);
});

test("another burial, commitment, contribution or story fails its own check", () => {
  assert.deepEqual(failed({ ...record, actions: record.actions.with(0, "bury 6") }), ["site"]);
  assert.deepEqual(failed(record, { commitment: "0".repeat(64) }), ["seal"]);
  assert.deepEqual(failed(record, { ...kept, contribution: "ab" }), ["shake"]);
  assert.deepEqual(failed(record, kept, story.slice(1)), ["seen"]);
  assert.deepEqual(failed(record, kept, [...story, { type: "searched", chest: "buried", cell: "a1" }]), ["seen"]);
});
