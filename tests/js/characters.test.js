import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid } from "../../src/sjorovaron/web/static/js/board/geometry.js";
import { Banter } from "../../src/sjorovaron/web/static/js/chat/banter.js";
import { Moments } from "../../src/sjorovaron/web/static/js/chat/moments.js";
import { t } from "../../src/sjorovaron/web/static/js/lib/words.js";
import { betterMatch, levelsOf } from "../../src/sjorovaron/web/static/js/score/crew-match.js";
import { layout, speakEnglish } from "./samples.js";

speakEnglish();

const PIRATES = ["hook", "markisen", "tjo-pang", "svullo", "hannibal", "manskaran"];
const [HOOK, MARKISEN, TJO_PANG, SVULLO, HANNIBAL, MANSKARAN] = PIRATES.keys();
const plain = layout();
const grid = new Grid({ ...plain, kinds: { ...plain.kinds, k5: "water", k15: "jungle" } });
const seatsOf = (...bots) => bots.map((bot, seat) => ({ pirate: PIRATES[seat], name: null, bot }));

const turn = (seat, round) => ({ type: "turn_began", seat, round, extra: 0 });
const walk = (seat, stop) => ({ type: "walked", seat, route: [stop] });
const shot = (seat, target, cell = "d3", hit = false) => ({
  type: "fired",
  weapon: "pistol",
  seat,
  target,
  start: "c3",
  cell,
  hit,
});

/** Sixty rounds in which everything happens to everybody, again and again. */
function eventfulStory(winner) {
  const turns = Array.from({ length: 360 }, (_, n) => {
    const [seat, other] = [n % 6, (n + 1 + (n % 5)) % 6];
    const rare = [
      { type: "wounded", seat: other, cell: "d3" },
      { type: "took_pieces", seat, victim: other },
      { type: "took_chest", seat, victim: other },
      { type: "pushed", seat, target: other },
      { type: "learned_site", seat },
      { type: "casting_off", seat },
      { type: "raft_moved", seat, how: "launched" },
    ];
    const stop = ["j5", "j15", "i15", "f9", "g9"][n % 5];
    return [
      turn(seat, 1 + Math.floor(n / 6)),
      walk(seat, stop),
      shot(seat, other, "m3", n % 7 < 3),
      rare[n % 31] ?? [],
    ];
  });
  return [...turns.flat(2), { type: "game_ended", winner }];
}

function said(id, seats, winner = 0) {
  const banter = new Banter(id, grid, PIRATES);
  return eventfulStory(winner).flatMap((event) => banter.hear(event, seats) ?? []);
}

test("a habit is remarked on only when the pirate has just shown it", () => {
  const isHabit = (...events) => {
    const moments = new Moments(grid, PIRATES);
    return events.map((event) => moments.of(event)).at(-1)[0]?.kind === "habit";
  };
  const cases = [
    [
      [shot(SVULLO, HOOK), shot(HOOK, SVULLO)],
      [shot(SVULLO, HOOK), shot(MARKISEN, HOOK), shot(HOOK, SVULLO)],
    ],
    [[shot(MARKISEN, HOOK, "h3")], [shot(MARKISEN, HOOK, "g3")]],
    [2, 3].map((round) => [turn(TJO_PANG, 1), shot(TJO_PANG, HOOK), turn(TJO_PANG, round), shot(TJO_PANG, HOOK)]),
    [[walk(SVULLO, "j5")], [walk(SVULLO, "j15")]],
    [[walk(MANSKARAN, "j15")], [walk(MANSKARAN, "j5")]],
    [
      [walk(HOOK, "f9"), walk(HANNIBAL, "g9")],
      [walk(HOOK, "f9"), { type: "wounded", seat: HOOK }, walk(HANNIBAL, "g9")],
    ],
  ];
  for (const [shown, notShown] of cases) assert.deepEqual([isHabit(...shown), isHabit(...notShown)], [true, false]);
});

test("he who has been shot down makes no opening boast", () => {
  const moments = new Moments(grid, PIRATES);
  moments.of({ type: "wounded", seat: HOOK, cell: "d3" });
  assert.deepEqual([moments.of(turn(HOOK, 1)), moments.of(turn(SVULLO, 1))[0].kind], [[], "hello"]);
});

test("no line comes twice, nobody greets twice, and most turns pass in silence", () => {
  const lines = said("a game", seatsOf(...PIRATES.map(() => "mate")));
  const keys = lines.map(({ key }) => key);
  assert.equal(new Set(keys).size, keys.length);
  assert.ok(keys.length > 40 && keys.length < 120, `${keys.length} lines in 360 turns`);
  const greeters = lines.flatMap(({ key, seat }) => (key.includes(".hello.") ? seat : []));
  assert.ok(greeters.length > 1 && new Set(greeters).size === greeters.length);
  for (const { key, seat, other } of lines) {
    assert.ok(key.startsWith(`banter.${PIRATES[seat]}.`));
    assert.ok(t(key, other === undefined ? {} : { name: "Åsa" })); // which throws for a blank that nobody fills
  }
});

test("every screen hears the same lines, and another game has others", () => {
  const seats = seatsOf(...PIRATES.map(() => "deckhand"));
  assert.deepEqual(said("one", seats), said("one", seats));
  assert.notDeepEqual(said("one", seats), said("two", seats));
});

test("no words are put in the mouth of a person or of a host's own bot, and the winner has the last", () => {
  const seats = seatsOf(null, "home-made", "captain", "mate", null, null);
  assert.deepEqual(new Set(said("one", seats).map(({ seat }) => seat)), new Set([TJO_PANG, SVULLO]));
  assert.match(said("one", seats, SVULLO).at(-1).key, /svullo\.won/);
  assert.match(said("one", seats, HOOK).at(-1).key, /\.lost\./);
  assert.doesNotMatch(said("one", seats, null).at(-1).key, /\.(won|lost)\./);
});

/** `results` has the latest first: W if the person in the first seat won, and L if the last seat did. */
const games = (seats, results) =>
  [...results].map((result) => ({
    stage: "finished",
    commitment: crypto.randomUUID(),
    seats,
    winner: result === "W" ? 0 : seats.length - 1,
  }));

test("a crew is offered by the latest games against the same levels", () => {
  const usual = ["deckhand", "mate", "deckhand"];
  const cases = [
    [usual, "WLWLW", "stronger", ["mate", "mate", "mate"]],
    [usual, "WW"],
    [usual, "LWWW"],
    [usual, "WLLLLWWW"],
    [usual, "LLLLLW", "milder", ["deckhand", "deckhand", "deckhand"]],
    [usual, "LLLL"],
    [usual, "LLLLW"],
    [["mate"], "WLWLW"],
    [["mate"], "WWLWW", "stronger", ["captain"]],
    [["captain", "captain"], "WWWWW"],
    [["deckhand", "deckhand"], "LLLLL", "fewer", ["deckhand"]],
    [["deckhand"], "LLLLL"],
    [["home-made", "mate"], "LLLLL"],
  ];
  for (const [levels, results, kind, offered] of cases) {
    const seats = seatsOf(null, ...levels);
    const offer = betterMatch(games(seats, results), seats);
    assert.deepEqual([offer?.kind, offer ? levelsOf(offer.seats) : undefined], [kind, offered], `${levels} ${results}`);
  }
});

test("wins against other levels, or by other people, count for nothing", () => {
  const [easy, hard] = [seatsOf(null, "deckhand"), seatsOf(null, "mate")];
  assert.equal(betterMatch(games(easy, "WWWWW"), hard), null);
  assert.equal(betterMatch(games(easy, "WWWWW"), [{ ...easy[0], name: "Bo" }, easy[1]]), null);
});
