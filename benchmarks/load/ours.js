// Games on our server, in the words of its page.

import { SEATS, Table } from "./table.js";
import { connect, hangUp, post } from "./wire.js";

/** @param {URL} server @param {object} first the first seat @param {object} others
 * @returns {Promise<{id: string, tokens: string[]}>} */
function start(server, first, others = first) {
  return post(new URL("api/games", server), { seats: SEATS.map((seat) => (seat ? others : first)) });
}

/** @param {string[]} legal */
function anyOf(legal) {
  return legal[Math.floor(Math.random() * legal.length)];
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
    const move = { version: this.version, action: anyOf(this.#legal[seat]) };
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

/** One person plays three bots, game after game, until the generator ends.
 * @param {URL} server @param {string} bot @param {number} thinksMs how long he takes over a move
 * @param {object} on
 * @param {(ms: number) => void} [on.botMove] is given how long the table had stood still before it
 * @param {(ms: number) => void} [on.answer] is given the time from his move, through the bots' turns, to his next choice */
export async function playBots(server, bot, thinksMs, { botMove, answer }) {
  for (;;) {
    const { id, tokens } = await start(server, { auto: true }, { bot });
    await new Promise((resolve) => {
      let [movedAt, heardAt, botToAct, botsHaveMoved] = [0, 0, false, false];
      const socket = listen(new URL(`api/games/${id}/live`, server), [tokens[0]], ({ report }) => {
        const now = performance.now();
        if (botToAct) botMove?.(now - heardAt);
        [heardAt, botsHaveMoved, botToAct] = [now, botsHaveMoved || botToAct, report.legal.length === 0];
        if (report.state.ending !== null) return resolve(hangUp(socket));
        if (botToAct) return;
        if (movedAt && botsHaveMoved) answer?.(now - movedAt);
        setTimeout(() => {
          [movedAt, botsHaveMoved] = [performance.now(), false];
          socket.send(JSON.stringify({ version: report.version, action: anyOf(report.legal) }));
        }, thinksMs);
      });
    });
  }
}
