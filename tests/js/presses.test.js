import assert from "node:assert/strict";
import { test } from "node:test";
import { GUARDS, PressFilter } from "../../src/sjorovaron/web/static/js/lib/press-filter.js";

const START = 10_000;
const HERE = [100, 100];

/** After a press at `place`, which makes something appear: which of the presses on it, so many ms later, are taken. */
function taken(guard, place, times, { at = place, appears = 50, between = () => {} } = {}) {
  const filter = new PressFilter();
  assert.ok(
    filter.takes(
      { time: START, place },
      () => false,
      () => true,
    ),
  );
  filter.appeared("new", START + appears, GUARDS[guard]);
  between(filter);
  return times.filter((ms) =>
    filter.takes(
      { time: START + ms, place: at },
      () => true,
      () => false,
    ),
  );
}

test("a double press acts once, by key or by a finger that strays", () => {
  for (const ms of [60, 120, 200, 400, 550]) {
    assert.deepEqual(taken("usual", "Enter", [ms]), []);
    assert.deepEqual(taken("usual", HERE, [ms], { at: [120, 110] }), []);
  }
});

test("brisk play is taken: in another place, after an arrow key, or a moment later", () => {
  assert.deepEqual(taken("usual", HERE, [360], { at: [200, 100] }), [360]);
  assert.deepEqual(taken("usual", "Enter", [360], { between: (filter) => filter.movedOn() }), [360]);
  assert.deepEqual(taken("usual", "Enter", [600]), [600]);
});

test("what has only just appeared takes no press, however long ago the last one was", () => {
  assert.deepEqual(taken("usual", HERE, [5100], { appears: 5000, at: [300, 300] }), []);
});

test("drumming never gets through, but pressing again after a dropped press does", () => {
  const every = (ms) => Array.from({ length: 20 }, (_, n) => ms * (n + 1));
  assert.deepEqual(taken("usual", HERE, every(200)), []);
  assert.deepEqual(taken("strict", "Enter", every(400)), []);
  assert.deepEqual(taken("usual", "Enter", [400, 800]), [800]);
  assert.deepEqual(taken("strict", "Enter", [500, 1100]), [1100]);
});

test("the next person's turn is safe from a slow double press, and from a press elsewhere", () => {
  assert.deepEqual(taken("strict", "Enter", [950]), []);
  assert.deepEqual(taken("strict", HERE, [600], { at: [300, 300] }), []);
});

test("a mark is confirmed by a second tap, but not by a double tap", () => {
  assert.deepEqual([taken("confirm", HERE, [150]), taken("confirm", HERE, [350])], [[], [350]]);
});

test("the same button may be pressed at any rate, but not what has taken its place", () => {
  const filter = new PressFilter();
  const press = (ms, replaced) =>
    filter.takes(
      { time: START + ms, place: HERE },
      () => true,
      () => replaced,
    );
  assert.deepEqual([press(0, true), press(100, false), press(200, false), press(300, true)], [true, true, true, false]);
});

test("the press that opened the page does not land on it", () => {
  const first = (time) =>
    new PressFilter().takes(
      { time, place: HERE },
      () => true,
      () => true,
    );
  assert.deepEqual([first(400), first(700)], [false, true]);
});
