import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOfPath, pathOfFile } from "../../src/sjorovaron/web/static/js/lib/page-paths.js";
import { gamesOfCrew, records, standing } from "../../src/sjorovaron/web/static/js/score/standing.js";

const PIRATES = ["hook", "markisen", "tjo-pang", "svullo"];

/** A seat is a name, null for a person with none, or "mate". */
const seatsOf = (...seats) =>
  seats.map((who, n) => ({ pirate: PIRATES[n], name: who === "mate" ? null : who, bot: who === "mate" ? who : null }));
const game = (seats, winner, more = {}) => ({
  stage: "finished",
  commitment: crypto.randomUUID(),
  seats: seatsOf(...seats),
  winner,
  round: 20,
  hits: seats.map(() => 0),
  ...more,
});
const lines = (games) => standing(games).map(({ kind, seat, wins, games }) => [seat.name ?? kind, wins, games]);

test("a name is one person however it is typed, and the computer's pirates are one", () => {
  const games = [
    game(["Åsa", "Bo", "mate", "mate"], 0),
    game(["bo ", "A\u030asa"], 1),
    game(["mate", "mate", "Bo"], 1),
    game(["Bo", "ÅSA"], null),
    game([null, "mate"], 0),
    game(["Bo", "Åsa"], null, { stage: "ended" }),
    game(["mate", "mate"], 0),
  ];
  assert.deepEqual(lines(games), [
    ["Åsa", 2, 3],
    ["you", 1, 1],
    ["computer", 1, 3],
    ["Bo", 0, 4],
  ]);
  assert.deepEqual(gamesOfCrew(games, seatsOf("mate", "BO", "åsa")), [games[0], games[1], games[3]]);
});

test("people with no name, and namesakes, are told apart by their pirates", () => {
  const twins = game(["Åsa", "Åsa"], 1);
  for (const seat of twins.seats) seat.namesake = true;
  for (const each of [twins, game([null, null], 1)])
    assert.deepEqual(
      standing([each]).map(({ seat, wins }) => `${seat.pirate} ${wins}`),
      ["markisen 1", "hook 0"],
    );
});

test("a saved game that is played to its end twice counts as it went the first time", () => {
  const first = game(["Åsa", "Bo"], 1);
  assert.deepEqual(lines([{ ...first, winner: 0 }, first]), [
    ["Bo", 1, 1],
    ["Åsa", 0, 1],
  ]);
});

test("records are people's, and whoever got there first keeps one", () => {
  const latestFirst = [
    game(["Åsa", "Bo"], 1, { round: 12, hits: [4, 4] }),
    game(["Bo", "Åsa"], 0, { round: 30 }),
    game(["Åsa", "mate"], 1, { round: 5, hits: [4, 9] }),
    game(["Åsa", "Bo"], 0, { round: 12 }),
  ];
  assert.deepEqual(
    records(latestFirst).map(({ name, count, game, seat }) => [name, count, latestFirst.indexOf(game), seat]),
    [
      ["quickest", 12, 3, 0],
      ["hits", 4, 2, 0],
      ["in_a_row", 2, 0, 1],
    ],
  );
  assert.deepEqual(records([game(["Åsa", "mate"], 1)]), []);
});

test("a page's path is a static site's file, and back", () => {
  const files = {
    "": "./",
    rules: "rules.html",
    "rules?back=games%2Fab": "rules.html?back=games%2Fab",
    "tutorial#shooting": "tutorial.html#shooting",
    "games/ab": "game.html?id=ab",
    "replays/ab?review=1#5": "replay.html?id=ab&review=1#5",
  };
  for (const [path, file] of Object.entries(files)) {
    assert.equal(fileOfPath(path), file);
    for (const served of [file, file.replace(".html", "")])
      assert.equal(pathOfFile(new URL(served, "https://pirates.test/games/sv/")), path);
  }
});
