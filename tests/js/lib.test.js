import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import {
  keepDice,
  keepGame,
  keptDice,
  keptGames,
  offeredBytes,
  tokensOf,
} from "../../src/sjorovaron/web/static/js/lib/local-storage.js";
import { Pace } from "../../src/sjorovaron/web/static/js/lib/pace.js";

test("a pause follows the speed, and a skip ends it and all that follow", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [pace, ended] = [new Pace(() => 2), []];
  const pause = (ms) => pace.pause(ms).then(() => ended.push(ms));
  const after = (ms) => setImmediate(t.mock.timers.tick(ms)).then(() => ended);
  for (const ms of [100, 9000]) pause(ms);
  assert.deepEqual(await after(199), []);
  assert.deepEqual(await after(1), [100]);
  pace.skip();
  await pause(5000);
  assert.deepEqual((await after(0)).sort(), [100, 5000, 9000]);
  pace.stopSkipping();
  pause(1);
  assert.equal((await after(0)).length, 3);
});

test("a pause makes up for the time that drawing took, but is never cut by more than half", async (t) => {
  let now = 0;
  const [pace, waited] = [new Pace(), []];
  t.mock.method(performance, "now", () => now);
  t.mock.method(globalThis, "setTimeout", (finish, ms) => {
    waited.push(ms);
    now += ms;
    queueMicrotask(finish);
  });
  for (const drawing of [0, 30, 200, 5000]) {
    now += drawing;
    await pace.pause(100);
  }
  assert.deepEqual(waited, [100, 70, 50, 100]);
});

describe("what the browser keeps", () => {
  beforeEach(() => {
    globalThis.localStorage = Object.create({
      getItem: (key) => localStorage[key],
      setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
    });
  });

  test("is its games, the last played first, without damaged entries", () => {
    localStorage["sjorovaron.game.old"] = '{"tokens": ["a"], "seen": 1, "over": false}';
    localStorage["sjorovaron.game.damaged"] = "{";
    keepGame("new", ["b"]);
    assert.deepEqual(
      keptGames().map(({ id, tokens }) => [id, tokens]),
      [
        ["new", ["b"]],
        ["old", ["a"]],
      ],
    );
  });

  test("is the first commitment and the first contribution, whatever the server says later", () => {
    keepDice("game", { commitment: "first" });
    assert.deepEqual([offeredBytes("game", "01"), offeredBytes("game", "02")], ["01", "01"]);
    keepDice("game", { commitment: "second", contribution: "03" });
    keepDice("game", { commitment: "first", contribution: "01" });
    keepDice("game", { commitment: "first", contribution: "04" });
    assert.deepEqual(keptDice("game"), { commitment: "first", contribution: "01" });
  });

  test("is nothing, and no error, where storage is switched off", () => {
    delete globalThis.localStorage;
    assert.deepEqual([keepGame("game", ["a"]), tokensOf("game"), keptGames()], [false, [], []]);
  });
});
