// Plays on either server: node generator.js ours|theirs URL
// It takes one task a line, as JSON, and answers each with a line. It ends when its input does, or at the first fault.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { OurTable, playBots, watchBots } from "./ours.js";
import { TheirTable } from "./theirs.js";
import { PATIENCE_MS } from "./wire.js";

const OPENED_AT_ONCE = 10;
const BOT_MOVES_TO_WARM_UP = 10;
const PERSON_THINKS_MS = 100;

const Table = { ours: OurTable, theirs: TheirTable }[process.argv[2]];
const server = new URL(process.argv[3]);
/** @type {(OurTable | TheirTable)[]} */
const tables = [];
let botMoves = 0;
let longestStandstill = 0;

/** One move, and a new game if that was the last.
 * @param {number} place @param {boolean} byPost @returns {Promise<number>} the time when all four had it */
async function move(place, byPost = false) {
  const table = tables[place];
  const [arrived] = await Promise.all([table.allPast(table.version), table.move(byPost)]);
  if (table.over) {
    table.close();
    tables[place] = await new Table().open(server);
  }
  return arrived;
}

/** @param {(place: number) => Promise<void>} play */
function atEveryTable(play) {
  return Promise.all(tables.map((_, place) => play(place)));
}

/** @param {() => boolean} condition @param {string} what */
async function until(condition, what) {
  for (const end = performance.now() + PATIENCE_MS; !condition(); await sleep(100))
    if (performance.now() > end) throw new Error(`gave up waiting for ${what}`);
}

const tasks = {
  /** Starts games, and plays each of them some way in. @param {{games: number, moves: number}} task */
  async open({ games, moves }) {
    while (tables.length < games) {
      const length = Math.min(OPENED_AT_ONCE, games - tables.length);
      tables.push(...(await Promise.all(Array.from({ length }, () => new Table().open(server)))));
    }
    await atEveryTable(async (place) => {
      for (let made = 0; made < moves; made++) await move(place);
    });
  },

  /** Each game moves as soon as all four have the last move. @param {{seconds: number, post: boolean}} task */
  async flat_out({ seconds, post }) {
    const end = performance.now() + 1000 * seconds;
    let moves = 0;
    await atEveryTable(async (place) => {
      for (; performance.now() < end; moves++) await move(place, post);
    });
    return { moves };
  },

  /** A move a second in each game, timed from when it was due, so that a stall counts for all whom it holds up.
   * @param {{seconds: number, post: boolean}} task */
  async paced({ seconds, post }) {
    const [start, took, late] = [performance.now(), [], []];
    await atEveryTable(async (place) => {
      for (let second = 0; second < seconds; second++) {
        const due = start + 1000 * (second + (place + 1) / tables.length);
        if (due > performance.now()) await sleep(due - performance.now());
        const sent = performance.now();
        const from = Math.min(due, sent); // a timer may also fire a little early
        late.push(sent - from);
        took.push((await move(place, post)) - from);
      }
    });
    return { moves: took.length, took, late };
  },

  /** Answers when the bots are well under way. @param {{games: number}} task */
  async bots({ games }) {
    for (let game = 0; game < games; game++) watchBots(server, () => botMoves++);
    await until(() => botMoves >= games * BOT_MOVES_TO_WARM_UP, "the bots to get under way");
  },

  /** At each table a person plays three captains, and moves at once, so they never rest. @param {{games: number}} task */
  async captains({ games }) {
    const botMove = (/** @type {number} */ ms) => {
      [botMoves, longestStandstill] = [botMoves + 1, Math.max(longestStandstill, ms)];
    };
    for (let game = 0; game < games; game++) playBots(server, "captain", 0, { botMove });
    await until(() => botMoves >= games * BOT_MOVES_TO_WARM_UP, "the captains to get under way");
  },

  /** @param {{seconds: number}} task */
  async watch({ seconds }) {
    await sleep(1000 * seconds);
  },

  /** A person plays three mates. The wait that he is in when the time is up counts too. @param {{seconds: number}} task */
  async mates({ seconds }) {
    const waits = [];
    playBots(server, "mate", PERSON_THINKS_MS, { answer: (ms) => waits.push(ms) });
    await sleep(1000 * seconds);
    const inTime = waits.length;
    await until(() => waits.length > inTime, "the mates");
    return { waits };
  },
};

for await (const line of createInterface({ input: process.stdin }).on("close", () => process.exit())) {
  const [task, before] = [JSON.parse(line), botMoves];
  longestStandstill = 0;
  const answer = await tasks[task.name](task);
  console.log(JSON.stringify({ ...answer, bot_moves: botMoves - before, standstill: longestStandstill }));
}
