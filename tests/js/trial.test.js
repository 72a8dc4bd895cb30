import assert from "node:assert/strict";
import { test } from "node:test";
import { emptySea, withTerrain } from "../../src/sjorovaron/web/static/js/editor/draft.js";
import { findings } from "../../src/sjorovaron/web/static/js/editor/trial/findings.js";
import { Trial } from "../../src/sjorovaron/web/static/js/editor/trial/trial.js";
import { read, speakEnglish } from "./samples.js";

speakEnglish();

const DRAFT = {
  ...emptySea(9, 9),
  jetty: "c3",
  mortar: "e5",
  sites: [{ cell: "d4", name: { en: "Gull Rock" } }],
  crossings: [
    { kind: "ford", ends: ["a1", "c1"], fall: "b1" },
    { kind: "jump", ends: ["a5", "c5"], fall: "b5" },
  ],
};
const PARTS = { raft: "raft_launched", mortar: "mortar_fired", boats: "cast_off", chest: "chest_changed_hands" };
const GOOD = { rounds: 20, finished: true, happenings: Object.values(PARTS), crossings: [0, 1] };

const games = (differs = () => ({})) =>
  Array.from({ length: 200 }, (_, n) => ({ ...GOOD, winner: n % 4, ...differs(n) }));
const found = (topic, differs) => findings(games(differs), DRAFT).find((finding) => finding.topic === topic);
const winning = (wins) => (n) => ({ winner: wins.flatMap((count, seat) => Array(count).fill(seat))[n] ?? null });

test("an island that plays well gets no advice", () => {
  const all = findings(games(), DRAFT);
  assert.deepEqual(
    all.map(({ topic }) => topic),
    ["length", "seats", "raft", "mortar", "boats", "chest", "crossings"],
  );
  assert.ok(all.every(({ advice }) => !advice));
});

test("the length is that of the games that ended, and the others are counted", () => {
  const half = (n) => (n < 100 ? { rounds: n + 1 } : { rounds: 200, finished: false, winner: null });
  assert.match(found("length", half).fact, /about 51 turns.* 11 to 91/);
  assert.match(found("unfinished", half).fact, /^100 of 200/);
  assert.equal(found("no_winner", half), undefined);
  const endless = findings(
    games(() => ({ finished: false, winner: null })),
    DRAFT,
  );
  assert.ok(endless.every(({ topic }) => topic !== "length" && topic !== "seats"));
});

test("a seat is named only when it is beyond luck", () => {
  assert.equal(found("seats", winning([64, 50, 48, 38])).advice, undefined);
  assert.match(found("seats", winning([43, 71, 43, 43])).fact, /second has the edge, with 71 wins .* 50/);
  assert.match(found("seats", winning([53, 53, 53, 21])).fact, /fourth .*, with 21 wins .* 45/);
  assert.equal(found("seats", winning([20, 0, 0, 0])), undefined);
});

test("even seats are seldom called uneven, and a seat that wins four games in ten nearly always is", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const alarms = (first) => {
    const draw = () => ({ winner: random() < first ? 0 : 1 + Math.floor(3 * random()) });
    return Array.from({ length: 300 }, () => found("seats", draw)).filter(({ advice }) => advice).length / 300;
  };
  assert.ok(alarms(0.25) < 0.04);
  assert.ok(alarms(0.4) > 0.93);
});

test("a part that is seldom or never used comes early, with advice", () => {
  for (const [topic, happening] of Object.entries(PARTS)) {
    assert.ok(read("src/sjorovaron/lab/counting.py").includes(`"${happening}":`));
    const usedIn = (count) => (n) => ({ happenings: GOOD.happenings.filter((one) => n < count || one !== happening) });
    const [, never] = findings(games(usedIn(0)), DRAFT);
    assert.deepEqual([never.topic, /never|Nobody/.test(never.fact), Boolean(never.advice)], [topic, true, true]);
    assert.match(found(topic, usedIn(19)).fact, /19 of 200/);
    assert.ok(found(topic, usedIn(19)).advice);
    assert.equal(found(topic, usedIn(20)).advice, undefined);
  }
});

test("an unused crossing is pointed out by its ends", () => {
  assert.deepEqual(found("crossings", (n) => ({ crossings: n === 7 ? [0] : [] })).cells, ["a5", "c5"]);
});

test("many games without a winner are remarked on", () => {
  assert.match(found("no_winner", winning([35, 35, 35, 35])).fact, /60 of 200/);
  assert.equal(found("no_winner", winning([45, 45, 45, 45])), undefined);
});

test("a trial fits its draft under other names, but not with anything moved", () => {
  const trial = new Trial(DRAFT);
  assert.ok(trial.fits({ ...DRAFT, name: { en: "New" }, sites: [{ cell: "d4", name: {}, landmark: "crab" }] }));
  const moved = [
    withTerrain(DRAFT, [["a1", "rock"]]),
    ...["jetty", "launch", "mortar"].map((key) => ({ ...DRAFT, [key]: "h8" })),
    ...["boats", "currents"].map((key) => ({ ...DRAFT, [key]: ["h8"] })),
    ...["sites", "crossings"].map((key) => ({ ...DRAFT, [key]: DRAFT[key].slice(1) })),
  ];
  assert.deepEqual(moved.filter(trial.fits), []);
});

test("a trial goes on where it was stopped or failed, and counts no game twice", async () => {
  const [trial, all, asked] = [new Trial(DRAFT), games((n) => ({ rounds: n })), []];
  const ask = async (_, played) => {
    asked.push(played);
    if (asked.length === 2) trial.stop();
    if (asked.length === 4) throw new Error("away");
    return { games: all.slice(played, played + 60), total: 200 };
  };
  const run = () => trial.run(ask, () => assert.ok(trial.running));
  await run();
  assert.deepEqual([trial.games.length, trial.running, trial.complete], [60, false, false]);
  await assert.rejects(run, /away/);
  await run();
  assert.deepEqual(asked, [0, 60, 60, 120, 120, 180]);
  assert.deepEqual([trial.games, trial.running, trial.complete], [all, false, true]);
});
