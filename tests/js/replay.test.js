import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Pace } from "../../src/sjorovaron/web/static/js/lib/pace.js";
import { findHighlights } from "../../src/sjorovaron/web/static/js/replay/highlights.js";
import { Playback } from "../../src/sjorovaron/web/static/js/replay/playback.js";
import { Scale } from "../../src/sjorovaron/web/static/js/replay/scale.js";
import { Timeline } from "../../src/sjorovaron/web/static/js/replay/timeline.js";
import { SEATS, speakEnglish, state } from "./samples.js";

speakEnglish();
globalThis.reportError = assert.ifError;

const shot = (seat, target) => ({ type: "fired", weapon: "pistol", seat, target, hit: true });
const holding = (seat, pieces) => ({ [seat]: { ...state().pirates[seat], pieces } });
/** Åsa shoots Bo and robs him; he shoots back, and the host ends the game. */
const FRAMES = [
  { events: [{ type: "map_dealt" }], changes: state() },
  { events: [{ type: "called", seat: 0 }], changes: { to_act: "chance" } },
  { events: [shot(0, 1), { type: "wounded", seat: 1 }], changes: { to_act: 0 } },
  {
    events: [{ type: "took_pieces", seat: 0, victim: 1, count: 2 }],
    changes: { pirates: { ...holding(0, 4), ...holding(1, 0) }, to_act: 1, turn: 1, round: 2 },
  },
  { events: [{ type: "called", seat: 1 }], changes: { to_act: "chance" } },
  { events: [shot(1, 0)], changes: { to_act: 1 } },
  { events: [], changes: { to_act: 2, turn: 2 } },
];
const timeline = new Timeline(FRAMES);

describe("the timeline", () => {
  test("builds each state from the changes, and leaves the earlier ones alone", () => {
    const hands = (position) => timeline.stateAt(position).pirates.map(({ pieces }) => pieces);
    assert.deepEqual(
      [hands(3), hands(4), hands(7)],
      [
        [2, 2, 2],
        [4, 0, 2],
        [4, 0, 2],
      ],
    );
    assert.deepEqual([1, 3, 7].map(timeline.eventCountAt), [1, 4, 7]);
  });

  test("counts the last action of a turn to that turn and its round", () => {
    assert.deepEqual([timeline.actorAt(4), timeline.roundUpTo(4), timeline.actorAt(5)], [0, 1, 1]);
  });

  test("never rests between a call and its throw, or outside the game", () => {
    assert.deepEqual(
      [Number.NaN, -5, 2, 3, 5, 99].map((wanted) => timeline.stopAt(wanted)),
      [1, 1, 3, 3, 6, 7],
    );
    assert.deepEqual(
      [1, 3, 4, 6].map((position) => timeline.stopBefore(position)),
      [1, 1, 3, 4],
    );
  });
});

describe("the big moments", () => {
  test("are the burial, the first hit only, a new largest hand, and the end", () => {
    assert.deepEqual(
      findHighlights(timeline, SEATS, "Gull Rock").map(({ position, words }) => [position, words]),
      [
        [1, "The chest lies buried at Gull Rock."],
        [3, "First hit: Åsa shot Bo."],
        [4, "Åsa got hold of 4 of the eight map pieces."],
        [7, "The host ended the game here."],
      ],
    );
  });

  test("are only the end, if nobody has played", () => {
    const found = findHighlights(new Timeline(FRAMES.slice(0, 1)), SEATS, "Gull Rock");
    assert.deepEqual(
      found.map(({ icon }) => icon),
      ["flag"],
    );
  });
});

describe("the scrubber's scale", () => {
  const scale = new Scale([1, 236, 238, 240]);

  test("leads from every position to a share and back", () => {
    for (let position = 1; position <= 240; position++)
      assert.equal(scale.positionAt(scale.shareOf(position)), position);
    assert.deepEqual([scale.shareOf(1), scale.shareOf(240)], [0, 1]);
    assert.deepEqual([scale.positionAt(-1), scale.positionAt(2)], [1, 240]);
  });

  test("draws crowded moments apart", () => {
    assert.ok(scale.shareOf(238) - scale.shareOf(236) > 9 * (scale.shareOf(102) - scale.shareOf(100)));
  });

  test("copes with a game of one position", () => {
    assert.deepEqual([new Scale([1]).shareOf(1), new Scale([1]).positionAt(0.5)], [0, 1]);
  });
});

describe("playback", () => {
  function watch() {
    const seen = [];
    const view = { show: (at) => seen.push(`show ${at}`), perform: async (at) => seen.push(`act ${at}`) };
    const playback = new Playback(timeline, view, new Pace());
    playback.addEventListener("ended", () => seen.push("ended"));
    return { playback, seen };
  }

  test("acts out every step to the end, and from there starts over", async () => {
    const { playback, seen } = watch();
    await playback.goTo(4);
    await playback.play();
    await playback.play();
    assert.deepEqual(seen, ["show 4", "act 6", "act 7", "ended", "act 3", "act 4", "act 6", "act 7", "ended"]);
    assert.deepEqual([playback.playing, playback.acting], [false, false]);
  });

  test("does only the last of what is asked for at once", async () => {
    const { playback, seen } = watch();
    await Promise.all([playback.play(), playback.goTo(6), playback.arriveAt(2)]);
    assert.deepEqual(seen, ["act 3"]);
  });
});
