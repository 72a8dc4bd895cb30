// Games on our server, in the words of its page.

import { SEATS, Table } from "./table.js";
import { connect, hangUp, post } from "./wire.js";

/** @param {URL} server @param {object} seat @returns {Promise<{id: string, tokens: string[]}>} */
function start(server, seat) {
  return post(new URL("api/games", server), { seats: SEATS.map(() => seat) });
}

/** @param {URL} live @param {string[]} tokens @param {(news: any) => void} hear is given news with a report */
function listen(live, tokens, hear) {
  const socket = connect(live, (text) => {
    const news = JSON.parse(text);
    if (news.refusal) throw new Error(`a move was refused: ${text}`);
    if (news.report) hear(news);
  });
  return socket.on("open", () => socket.send(JSON.stringify({ tokens })));
}

export class OurTable extends Table {
  /** @type {URL} */
  #actions;
  /** @type {string[]} */
  #tokens = [];
  /** @type {string[][]} */
  #legal = [];

  /** @param {URL} server */
  async open(server) {
    const { id, tokens } = await start(server, { auto: true });
    [this.#actions, this.#tokens] = [new URL(`api/games/${id}/actions`, server), tokens];
    this.sockets = SEATS.map((seat) =>
      listen(new URL(`api/games/${id}/live`, server), [tokens[seat]], ({ report }) => {
        [this.#legal[seat], this.over] = [report.legal, report.state.ending !== null];
        this.heard(seat, report.version);
      }),
    );
    await this.allPast(-1);
    return this;
  }

  /** @param {boolean} byPost */
  move(byPost) {
    const seat = this.#legal.findIndex((actions) => actions.length > 0);
    const legal = this.#legal[seat];
    const move = { version: this.version, action: legal[Math.floor(Math.random() * legal.length)] };
    if (byPost) return post(this.#actions, move, { Authorization: `Bearer ${this.#tokens[seat]}` });
    this.sockets[seat].send(JSON.stringify(move));
  }
}

/** Four mates play before an onlooker, game after game, until the generator ends.
 * @param {URL} server @param {() => void} count is called for each move */
export async function watchBots(server, count) {
  for (;;) {
    const { id } = await start(server, { bot: "mate" });
    await new Promise((resolve) => {
      let toAct = null;
      const socket = listen(new URL(`api/games/${id}/live`, server), [], ({ report, steps = [] }) => {
        for (const { state } of steps) {
          if (typeof toAct === "number") count(); // the others are throws
          toAct = state.to_act;
        }
        toAct = report.state.to_act;
        if (report.state.ending !== null) resolve(hangUp(socket));
      });
    });
  }
}
