import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Grid } from "../../src/sjorovaron/web/static/js/board/geometry.js";
import { messageText } from "../../src/sjorovaron/web/static/js/chat/chat.js";
import { locationText } from "../../src/sjorovaron/web/static/js/game/display/directions.js";
import { participants, sentences } from "../../src/sjorovaron/web/static/js/game/display/log-sentences.js";
import { Players } from "../../src/sjorovaron/web/static/js/game/players.js";
import { endingFigures } from "../../src/sjorovaron/web/static/js/game/scenes/ending-figures.js";
import { timeShare } from "../../src/sjorovaron/web/static/js/game/scenes/time-share.js";
import { callsFor } from "../../src/sjorovaron/web/static/js/game/turn/call-buttons.js";
import { neighbour } from "../../src/sjorovaron/web/static/js/game/turn/choice-list.js";
import { Destinations } from "../../src/sjorovaron/web/static/js/game/turn/destinations.js";
import { goal } from "../../src/sjorovaron/web/static/js/game/turn/goal.js";
import { onlyThrow, unaskedThrow } from "../../src/sjorovaron/web/static/js/game/turn/only-throw.js";
import { t } from "../../src/sjorovaron/web/static/js/lib/words.js";
import { layout, SEATS, speakEnglish, state } from "./samples.js";

speakEnglish();

const grid = new Grid(layout());
const players = new Players({ seats: SEATS, yours: [0] });

describe("the logbook", () => {
  function told(event) {
    const { seat, other } = participants(event);
    const names = { who: players.who(seat), whom: players.whom(other ?? seat), pips: 2 };
    return sentences(event, grid)
      .map(([key, blanks]) => t(key, { ...names, ...blanks }))
      .join(" ");
  }

  for (const [event, words] of [
    [{ type: "walked", route: ["d3"] }, "Bo walked 1 step."],
    [{ type: "walked", route: ["e4", "e5"] }, "Bo walked 2 steps to Gull Rock."],
    [{ type: "walked", route: ["e5"], ashore: true }, "Bo came ashore."],
    [{ type: "fired", weapon: "pistol", target: 0, hit: true }, "Bo shot at you. A hit!"],
    [{ type: "took_pieces", victim: 2, count: 3 }, "Bo took 3 map pieces from Hannibal."],
    [{ type: "took_pieces", victim: null, count: 1 }, "Bo found 1 washed-up map piece."],
    [{ type: "fell", call: "jump", into: "ravine" }, "Bo threw 2, jumped short and fell into the ravine."],
    [{ type: "fell", call: "wade", into: "water" }, "Bo threw 2, slipped and fell into the water."],
    [{ type: "sat_out", turns_left: 0 }, "Bo began to stir."],
    [{ type: "die_thrown", pips: 2 }, ""],
  ])
    test(`${event.type}: ${words}`, () => assert.equal(told({ seat: 1, ...event }), words));

  test("calls nobody 'you' on a shared screen", () => {
    assert.deepEqual([players.who(0), new Players({ seats: SEATS, yours: [0, 1] }).who(0)], ["You", "Åsa"]);
  });
});

test("a cell is told by its name, or from the nearest site", () => {
  assert.equal(locationText(grid, "e5"), "at Gull Rock");
  assert.equal(locationText(grid, "n15"), "2 cells west of Parrot Grove");
});

test("the chat tells who stepped away from whose time ran out", () => {
  const stoodIn = (who) => messageText({ kind: "stood_in", who, whom: SEATS[1], text: null });
  assert.equal(stoodIn(SEATS[1]), "Bo handed over to a stand-in.");
  assert.equal(stoodIn(null), "Time ran out, so a stand-in plays for Bo.");
});

describe("a call's button", () => {
  const calls = (...choices) => callsFor(choices, { choices, state: state() }, players, grid);
  const detail = (choice) => calls(choice)[0].detail;
  const labels = (...choices) => calls(...choices).map((call) => call.label);
  const jump = { verb: "jump", cell: "e3", faces: 4, failure: "water" };

  test("says which throws it needs", () => {
    assert.equal(detail(jump), "Throw 3–6 (67%), or fall in");
    assert.equal(detail({ verb: "float", faces: 2, failure: "sea" }), "Throw 1–2 (33%), or be lost at sea");
    assert.equal(detail({ verb: "float", faces: 0, failure: "sea" }), "Any throw takes you out to sea");
  });

  test("names its direction when another would read the same", () => {
    const push = (cell, target = 1) => ({ verb: "push", cell, target });
    assert.deepEqual(labels(jump, { ...jump, cell: "c5" }), ["Jump east!", "Jump south!"]);
    assert.deepEqual(labels(push("d3"), push("b3"), push("d3", 2)), ["Push Bo east", "Push Bo west", "Push Hannibal"]);
    assert.deepEqual(labels(jump, { ...jump, cell: "f3" }), ["Jump east! (1)", "Jump east! (2)"]);
  });
});

describe("the goal", () => {
  const goalIn = (changes, site = null) => goal(grid, players, { state: state(changes), choices: [] }, site);

  test("is the nearest wounded pirate who has something to take", () => {
    assert.deepEqual(goalIn({ pirates: { 1: { wounded: 2 }, 2: { wounded: 1 } } }).cells, ["f3"]);
    assert.deepEqual(goalIn({ pirates: { 1: { wounded: 2, pieces: 0 }, 2: { wounded: 1 } } }).cells, ["m12"]);
  });

  test("is a boat, or the raft while it is moored, for him who has the chest", () => {
    assert.deepEqual(goalIn({ phase: "flight", chest: 0 }).cells, ["b3", "t3"]);
    assert.deepEqual(goalIn({ phase: "flight", chest: 0, raft: "gone" }).cells, ["b3"]);
  });

  test("names the site only on a screen that may show it", () => {
    const hunt = { phase: "hunt", pirates: { 0: { knows: true } } };
    assert.deepEqual(goalIn(hunt, "e5"), { line: "Get to Gull Rock by an exact throw, and dig.", cells: ["e5"] });
    assert.deepEqual(goalIn(hunt), { line: t("goal.dig_secret"), cells: [] });
  });
});

describe("where a throw can end", () => {
  const go = (cell, takes = []) => ({ verb: "go", cell, route: [cell], takes, sights: [] });
  const [away, toward, empty] = [go("b3"), go("d4"), go("g3")];
  const robbery = go("g3", [{ type: "took_pieces", victim: 1, count: 2 }]);
  const report = { state: state(), choices: [away, empty, toward, robbery], danger: { g3: [2] } };
  const destinations = new Destinations(report, players, grid, ["e5"]);

  test("has the richest first, and then the nearest to the goal", () => {
    assert.deepEqual(destinations.all(), [[robbery, empty], [toward], [away]]);
  });

  test("is told in words to a screen reader", () => {
    assert.equal(
      destinations.cellLabels([robbery])[0],
      "4 cells east. Take 2 pieces from Bo. In the line of fire of Hannibal. 3 cells from your goal.",
    );
  });

  test("is gone through by the arrow keys", () => {
    const marks = ["c3", "g3", "c5", "f5"].map((cell) => ({ cell, at: grid.centre(cell) }));
    const from = (n, key) => neighbour(marks, marks[n], key)?.cell;
    assert.deepEqual([from(1, "ArrowRight"), from(0, "ArrowLeft"), from(1, "ArrowDown")], ["c5", "f5", "f5"]);
    assert.deepEqual([from(0, "ArrowUp"), from(0, "Tab")], ["c3", undefined]);
  });
});

describe("the ending's figures", () => {
  const turn = (round) => ({ type: "turn_began", round });

  test("count the rounds in which something happened", () => {
    const played = [turn(1), { type: "walked" }, turn(2), { type: "casting_off" }];
    assert.equal(endingFigures([...played, { type: "game_ended" }]).rounds, 2);
    assert.equal(endingFigures([...played, turn(3), { type: "called" }]).rounds, 2);
    assert.equal(endingFigures([{ type: "boat_picked" }]).rounds, 0);
  });

  test("count no robbery where something was only found", () => {
    const story = ["took_pieces", "took_chest"].flatMap((type) => [0, null].map((victim) => ({ type, victim })));
    assert.equal(endingFigures(story).robberies, 2);
  });
});

describe("a throw needs no button", () => {
  const walk = { verb: "walk", action: "walk" };
  const report = (more) => ({ state: state({ phase: "hunt" }), choices: [walk], refused: [], ...more });

  test("if it is the only call, and is not called out", () => {
    assert.equal(unaskedThrow(report()), walk);
    for (const choices of [[walk, { verb: "shoot" }], [{ verb: "wade" }], [{ verb: "go" }], []])
      assert.equal(onlyThrow(report({ choices }), null), undefined);
    assert.equal(unaskedThrow(report({ may_undo: true })), undefined);
  });

  test("but on a wrong site it waits for a knower, as on the right one", () => {
    const onASite = (cause) => report({ refused: [{ verb: "dig", cause }] });
    assert.equal(unaskedThrow(onASite("nothing_to_dig_for")), undefined);
    assert.equal(onlyThrow(onASite("nothing_to_dig_for"), null), undefined);
    assert.equal(onlyThrow(onASite("nothing_to_dig_for"), "e5"), walk);
    assert.equal(unaskedThrow(onASite("does_not_know_the_site")), walk);
  });
});

test("others' plain moves are brisk, more so while I lie wounded, and what matters gets its whole time", () => {
  const share = (event, changes) => timeShare({ seat: 1, ...event }, [0], state(changes));
  const [walk, lying] = [{ type: "walked" }, { pirates: { 0: { wounded: 2 } } }];
  assert.ok(share(walk, lying) < share(walk) && share(walk) < 1);
  assert.ok(share({ type: "sat_out", seat: 0 }, lying) < share(walk));
  assert.equal(share({ type: "fired", target: 2, hit: true }), share({ type: "fired", target: 2, hit: false }));
  for (const type of ["wounded", "took_pieces", "searched"]) assert.equal(share({ type }, lying), 1);
  assert.deepEqual([share({ type: "fired", target: 0 }), share({ ...walk, seat: 0 })], [1, 1]);
  assert.equal(share({ type: "fired", target: 2 }, { casting_off: 2 }), 1);
});
