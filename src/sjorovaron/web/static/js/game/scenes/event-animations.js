// Acts each event out on the board.

import { above, between, distance } from "../../board/geometry.js";
import { picture, portrait } from "../../lib/dom.js";
import { pace } from "../../lib/preferences.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { dimDice, rollDie, rollShotDie } from "../display/dice.js";
import { doubloons, showBanner } from "./banners.js";

const STEP_MS = 150;
const READING_MS = 750;
const HEAD = 52; // above a cell's grid.centre
const HAND = 12;
const SPOKEN = ["jump", "wade", "dig", "drag", "board", "shoot", "mortar"];

/** The points of a route down the river, with one more out at sea if it ends there.
 * @param {Grid} grid @param {Api.FloatedEvent | Api.RaftMovedEvent} event */
function downstream(grid, { start, route, to_sea: toSea }) {
  const way = [start, ...route].map(grid.centre);
  const last = way[way.length - 1];
  if (toSea) way.push(between(way[way.length - 2] ?? above(last, 45), last, 2.5));
  return way;
}

/** @param {Element} node */
const fade = (node) => pace.animate(node, [{ opacity: 1 }, { opacity: 0 }], 450).then(() => node.remove());

/** @param {Api.GameEvent} event @param {Board} board @param {Players} players @param {Api.GameState} state after the action */
export async function animateEvent(event, { camera, effects, grid, pieces }, players, state) {
  /** @param {Point[]} points */
  const look = async (...points) => {
    if (camera.follow(points)) await pace.pause(350);
  };
  /** The words stay long enough to be read, while the game goes on after `ms`.
   * @param {Point} point @param {string} words @param {number} ms */
  const say = (point, words, ms, kind = "") => {
    effects.say(above(point, HEAD), words, READING_MS / pace.share, kind);
    return pace.pause(ms);
  };
  const figure = pieces.figures["seat" in event ? event.seat : (state.winner ?? 0)];
  switch (event.type) {
    case "boat_picked":
      await look(grid.centre(event.cell));
      return pace.pause(250);

    case "turn_began":
      effects.leaveTrail(figure.pirate, []);
      dimDice();
      if (players.yours.includes(event.seat) && state.pirates[event.seat].wounded === null) sound("turn");
      // The camera glides on while the die is thrown.
      if (figure.node.isConnected) camera.follow([figure.at]);
      return pace.pause(120);

    case "called": {
      if (!SPOKEN.includes(event.call)) return;
      const toward = event.target === null ? event.cell && grid.centre(event.cell) : pieces.figures[event.target].at;
      await look(figure.at, toward || figure.at);
      if (toward) figure.face(toward);
      const call = t(`call.${event.call}`, { whom: event.target === null ? "" : players.name(event.target) });
      return say(figure.at, call, 300);
    }

    case "die_thrown":
      return rollDie(event.pips);

    case "walked": {
      const way = [event.start, ...event.route].map(grid.centre);
      await look(...way);
      for (const [n, next] of way.slice(1).entries()) {
        figure.face(next);
        figure.pose({ swimming: false }, n % 2 ? "step-b" : "step-a");
        sound("step");
        await figure.travel([next], STEP_MS, 5);
      }
      figure.pose({});
      return effects.leaveTrail(figure.pirate, way);
    }

    case "climbed":
    case "boarded":
    case "crossed":
      figure.pose({ swimming: false }, "step-a");
      await look(figure.at, grid.centre(event.cell));
      if (event.type === "crossed" && event.call === "wade") {
        sound("ripple");
        const paces = [1, 2, 3, 4].map((step) => between(figure.at, grid.centre(event.cell), step / 4));
        return figure.travel(paces, 140, 5);
      }
      sound("leap");
      return figure.travel([grid.centre(event.cell)], 480, 42);

    case "fell": {
      const [brink, floor] = [between(figure.at, grid.centre(event.toward), 0.5), grid.centre(event.cell)];
      await look(figure.at, floor);
      await figure.travel([brink], 300, event.call === "wade" ? 5 : 26);
      sound("fall");
      await figure.travel([floor], 60 + 2.5 * distance(brink, floor));
      figure.pose({ swimming: event.into === "water", carries: false });
      sound(event.into === "water" ? "splash" : "thud");
      return effects.puff(event.into === "water" ? "splash" : "smoke", floor, 1.8);
    }

    case "floated": {
      const way = downstream(grid, event);
      await look(...way);
      sound("ripple");
      await figure.travel(way.slice(1), STEP_MS * 1.3, 2);
      return effects.leaveTrail(figure.pirate, way);
    }

    case "fired": {
      const [from, target] = [above(figure.at, HAND), above(pieces.figures[event.target].at, HAND)];
      const to = /** @type {Point} */ (event.hit ? target : [target[0] + 26, target[1] - 30]);
      if (event.weapon === "pistol") figure.pose({}, "aim");
      await rollShotDie(event.hit);
      sound(event.weapon);
      effects.puff("smoke", between(from, to, 28 / distance(from, to)), 1.2);
      if (event.weapon === "mortar") await effects.toss("ball", from, to, 900, distance(from, to) / 4, 1.8);
      else await effects.tracer(from, to, effects.toss("ball", from, to, 120 + distance(from, to) / 3, 0, 0.7));
      sound(event.hit ? "thud" : "whistle");
      const [words, kind] = event.hit ? [t("call.hit"), "loud"] : [t("call.miss"), ""];
      if (event.hit) effects.puff("burst", to, 1.5, 380 / pace.share);
      await say(pieces.figures[event.target].at, words, 260, kind);
      return figure.pose({});
    }

    case "pushed":
    case "fell_off_raft": {
      const victim = event.type === "pushed" ? pieces.figures[event.target] : figure;
      await victim.travel([grid.centre(event.cell)], 380, 20);
      sound("splash");
      return effects.puff("splash", grid.centre(event.cell), 1.8);
    }

    case "went_out":
      sound("lament");
      return fade(figure.node);

    case "took_pieces": {
      sound("loot");
      const flights = Array.from({ length: event.count }, async (_, n) => {
        await pace.pause(70 * n);
        await effects.toss("piece", grid.centre(event.cell), above(figure.at, HAND), 450, 45 + 5 * n);
      });
      return Promise.all(flights);
    }

    case "took_chest":
      sound("loot");
      return effects.toss("chest", grid.centre(event.cell), above(figure.at, HAND), 550, 55);

    case "pieces_washed_up":
      await look(grid.centre(event.cell));
      return effects.puff("piece", grid.centre(event.cell), 2.4, 600);

    case "learned_site": {
      const [who, count] = [players.who(event.seat), event.extra_turns];
      const line = count ? [t("moment.whole_map", { who, count }), doubloons(count)] : [t("moment.knows", { who })];
      sound("fanfare");
      return showBanner("map", portrait(figure.pirate), t("call.whole_map"), line);
    }

    case "searched":
      sound(event.chest === "sunk" ? "splash" : "spade");
      await effects.puff(event.chest === "sunk" ? "splash" : "smoke", grid.centre(event.cell));
      if (!event.found) return;
      sound("fanfare");
      return showBanner("chest", picture("chest-open", 70, 62), t("moment.chest_up"), [
        t("moment.flight", { who: players.who(event.seat) }),
      ]);

    case "raft_moved": {
      const way = downstream(grid, event);
      await look(...way);
      sound("ripple");
      if (event.how === "launched") figure.pose({ rides: true });
      const afloat = event.how === "drifted" ? [pieces.raft] : [pieces.raft, figure];
      return Promise.all(afloat.map((piece) => piece.travel(way.slice(1), STEP_MS * 1.6, 2)));
    }

    case "casting_off": {
      sound("alarm");
      const words = t("moment.casting_off", { who: players.who(event.seat) });
      return showBanner("last", picture("boat", 60, 50), t("moment.last_round"), [words], 1700);
    }

    case "destroyed": {
      const at = event.vessel === "boat" ? pieces.boats[event.cell].at : grid.centre(event.cell);
      const splinters = [0, 1, 2, 3, 4, 5, 6].map((n) =>
        effects.toss("splinter", at, [at[0] + 70 * Math.cos(n), at[1] + 55 * Math.sin(n)], 650, 50),
      );
      sound("splinters");
      return Promise.all([effects.puff("burst", at, 3, 600), ...splinters]);
    }

    case "game_ended": {
      sound(event.winner === null ? "lament" : "triumph");
      const cell = event.winner === null ? null : state.pirates[event.winner].at;
      if (event.ending !== "boat" || !cell) return pace.pause(500);
      const boat = pieces.boats[cell];
      await look(boat.at);
      await figure.travel([boat.at], 350, 20);
      return Promise.all([boat, figure].map((piece) => piece.travel([grid.offshore(cell)], 1100)));
    }

    case "throw_lost":
    case "waited":
      return say(figure.at, t(`call.${event.type}`), 350);

    case "chest_dropped":
      return effects.toss("chest", above(figure.at, HAND), grid.centre(event.cell), 400, 40);

    case "wounded":
      return pace.pause(550);

    case "sat_out":
    case "got_up":
      return pace.pause(250); // the figure's new pose tells these
  }
}
