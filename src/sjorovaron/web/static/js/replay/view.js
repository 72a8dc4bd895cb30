// Shows the game at a position, or acts out the step that leads there.

import { drawDice } from "../game/display/dice.js";
import { drawGrudge } from "../game/display/grudge.js";
import { Logbook } from "../game/display/logbook.js";
import { announce } from "../game/display/notices.js";
import { drawPirateList } from "../game/display/pirate-list.js";
import { drawPosition } from "../game/display/position.js";
import { animateEvent } from "../game/scenes/event-animations.js";
import { byId, onClick } from "../lib/dom.js";
import { ReplayLog } from "./log.js";
import { FIRST } from "./timeline.js";

/** Events that are seen in the new state itself, so it is drawn before them. */
const SHOWN_IN_STATE = ["boat_picked", "wounded", "sat_out", "learned_site", "casting_off"];

export class ReplayView {
  /** @type {number | null} The position that is on the screen, or null in the middle of a step. */
  #shown = null;
  #drawn;
  #log;

  /** @param {Board} board @param {Players} players @param {Timeline} timeline @param {Cell} site */
  constructor(board, players, timeline, site) {
    this.board = board;
    this.players = players;
    this.timeline = timeline;
    this.site = site;
    this.#drawn = timeline.stateAt(FIRST);
    this.#log = new ReplayLog(timeline.story, () => new Logbook(players, board.grid));
    onClick("open-pirate-list", () => drawPirateList(board.grid, players, this.#drawn));
  }

  /** @param {number} position @param {boolean} whole whether to show the whole island, and not who has just played */
  show(position, whole) {
    const { board, timeline } = this;
    const [state, told] = [timeline.stateAt(position), timeline.eventCountAt(position)];
    this.#log.turnTo(told);
    drawDice(timeline.story.slice(0, told));
    board.effects.clearTrails();
    this.#draw(state);
    this.#settle(position);
    const { at } = state.pirates[timeline.actorAt(position)];
    board.camera.show(at && !whole ? [board.grid.centre(at)] : board.grid.playable);
  }

  /** @param {number} position @param {AbortSignal} interruption */
  async perform(position, interruption) {
    const { board, players, timeline } = this;
    const from = timeline.stopBefore(position);
    if (this.#shown !== from) this.show(from, false);
    this.#settle(null);
    // The camera stays with what has happened, and goes to the next pirate only when he does something.
    const turn = timeline.eventsAt(from).findLast((event) => event.type === "turn_began");
    if (turn) await animateEvent(turn, board, players, timeline.stateAt(from));
    for (let next = from + 1; next <= position; next++) {
      const state = timeline.stateAt(next);
      for (const event of timeline.eventsAt(next)) {
        if (interruption.aborted) return;
        if (SHOWN_IN_STATE.includes(event.type)) this.#draw(state);
        if (event.type !== "turn_began") await animateEvent(event, board, players, state);
        announce(this.#log.writeNext());
      }
      this.#draw(state);
    }
    this.#settle(position);
  }

  /** @param {number | null} position */
  #settle(position) {
    this.#shown = position;
    byId("screen").dataset.position = String(position ?? "");
    const { players, timeline } = this;
    if (position !== null) drawGrudge(players, this.#drawn, timeline.story.slice(0, timeline.eventCountAt(position)));
  }

  /** @param {Api.GameState} state */
  #draw(state) {
    this.#drawn = state;
    drawPosition(this.board, this.players, state, state.chest === "buried" ? this.site : null, this.#log.extra);
  }
}
