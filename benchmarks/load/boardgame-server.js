// The server that ours is measured beside: boardgame.io as it comes, with its in-memory store and a race of four.

import { createRequire } from "node:module";

// Its entry points are folders, which `import` does not take.
const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const GOAL = 250;

const race = {
  name: "race",
  setup: () => ({ places: [0, 0, 0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: ({ G, playerID, random }) => {
      G.places[playerID] += random.D6();
    },
  },
  endIf: ({ G, ctx }) => (G.places[ctx.currentPlayer] >= GOAL ? { winner: ctx.currentPlayer } : undefined),
};

// `port` goes to Node's `listen` as it is, and that is the only way to keep to loopback.
const { appServer } = await Server({ games: [race], origins: [] }).run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
process.stdin.on("end", () => process.exit()).resume();
