// A game on boardgame.io, in the words of its own client: socket.io's packets, written by hand.

import { SEATS, Table } from "./table.js";
import { connect, post } from "./wire.js";

const [OPENED, PING, PONG, JOIN, EVENT] = ["0", "2", "3", "40/race,", "42/race,"];

export class TheirTable extends Table {
  #id = "";
  /** @type {string[]} */
  #credentials = [];
  #toAct = "0";

  /** @param {URL} server */
  async open(server) {
    this.#id = (await post(new URL("games/race/create", server), { numPlayers: SEATS.length })).matchID;
    for (const seat of SEATS) {
      const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
      this.#credentials.push((await post(new URL(`games/race/${this.#id}/join`, server), player)).playerCredentials);
    }
    const live = new URL("socket.io/?EIO=4&transport=websocket", server);
    this.sockets = SEATS.map((seat) => connect(live, (text) => this.#hear(seat, text)));
    await this.allPast(-1);
    return this;
  }

  move() {
    const [playerID, seat] = [this.#toAct, Number(this.#toAct)];
    const payload = { type: "roll", args: [], playerID, credentials: this.#credentials[seat] };
    this.#emit(seat, "update", { type: "MAKE_MOVE", payload }, this.version, this.#id, playerID);
  }

  /** @param {number} seat @param {...unknown} event */
  #emit(seat, ...event) {
    this.sockets[seat].send(EVENT + JSON.stringify(event));
  }

  /** @param {number} seat @param {string} text */
  #hear(seat, text) {
    if (text.startsWith(EVENT)) {
      const [kind, , news] = JSON.parse(text.slice(EVENT.length));
      if (kind === "matchData") return;
      const state = kind === "sync" ? news.state : news;
      [this.#toAct, this.over] = [state.ctx.currentPlayer, state.ctx.gameover !== undefined];
      this.heard(seat, state._stateID);
    } else if (text === PING) this.sockets[seat].send(PONG);
    else if (text.startsWith(OPENED)) this.sockets[seat].send(JOIN);
    else if (text.startsWith(JOIN))
      this.#emit(seat, "sync", this.#id, `${seat}`, this.#credentials[seat], SEATS.length);
    else throw new Error(`boardgame.io said ${text}`);
  }
}
