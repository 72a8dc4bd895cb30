// Shows what the computer's pirates say: in a bubble while the game goes on, and the last word on the ending.

import { announce } from "../game/display/notices.js";
import { byId, html, portrait, redraw } from "../lib/dom.js";
import { isOn, watchPreferences } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { Banter } from "./banter.js";
import { dropRemark, remark } from "./speech-bubble.js";

/** @import { GameController } from "../game/controller.js" */
/** @import { Line } from "./banter.js" */

export class BotTalk {
  #grid;
  /** @type {{ story: Api.GameEvent[], banter: Banter, heard: number, latest: Line | null } | undefined} */
  #following;
  /** @type {Set<string>} After an undo the same moment may come again. */
  #shown = new Set();

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    watchPreferences(() => {
      if (isOn("banter")) return;
      dropRemark();
      byId("last-word").hidden = true;
    });
  }

  /** The story's last event has just been acted out.
   * @param {GameController} game */
  shown(game) {
    const line = this.#lineForLastEvent(game);
    if (game.story.at(-1)?.type === "fired") dropRemark(); // on a phone it lies over the news
    if (!line || !isOn("banter") || document.hidden || this.#shown.has(line.key) || isOver(game)) return;
    const { seat } = line;
    const text = textOf(line, game.players);
    this.#shown.add(line.key);
    if (remark({ seat, who: game.players.seats[seat], text })) announce(`${game.players.name(seat)}: ${text}`);
  }

  /** @param {GameController} game */
  settled(game) {
    const line = isOver(game) && isOn("banter") && this.#lineForLastEvent(game);
    byId("last-word").hidden = !line;
    if (!line) return;
    const { players } = game;
    dropRemark();
    redraw(byId("last-word"), line, () => [
      portrait(players.pirate(line.seat)),
      html("q", {}, html("b", {}, players.name(line.seat)), " ", textOf(line, players)),
    ]);
  }

  /** What is said about earlier events that it has not heard, as after a reload, counts as said.
   * @param {GameController} game */
  #lineForLastEvent({ story, players: { seats }, report }) {
    if (this.#following?.story !== story) {
      const pirates = seats.map(({ pirate }) => pirate);
      this.#following = { story, banter: new Banter(report.id, this.#grid, pirates), heard: 0, latest: null };
    }
    const following = this.#following;
    while (following.heard < story.length) following.latest = following.banter.hear(story[following.heard++], seats);
    return following.latest;
  }
}

/** @param {GameController} game */
const isOver = ({ story }) => story.at(-1)?.type === "game_ended";

/** @param {Line} line @param {Players} players */
const textOf = ({ key, other }, players) => t(key, { name: other === undefined ? "" : players.name(other) });
