// Shows whoever comes back to a game what has happened since his last turn.

import { byId, find } from "../../lib/dom.js";
import { keepSeen, lastSeen } from "../../lib/local-storage.js";
import { Logbook } from "../display/logbook.js";

/** @import { GameController } from "../controller.js" */

/** Whoever is gone for less has only reloaded, or lost the connection, unless another person has played meanwhile. */
const AWAY_MS = 60_000;

const dialog = find("#meanwhile", HTMLDialogElement);

/** Where the turn after these seats' last one begins. A stand-in's turn in the part that was not seen is not theirs.
 * @param {Api.GameEvent[]} story @param {number[]} yours @param {number} seen how many events he has been shown */
function sinceTheirTurn(story, yours, seen) {
  const theirs = story.slice(0, seen).findLastIndex((event) => event.type === "called" && yours.includes(event.seat));
  const next = story.findIndex((event, index) => index > theirs && event.type === "turn_began");
  return next < 0 ? story.length : next;
}

export class Meanwhile {
  #roster;
  /** @type {GameController | undefined} */
  #controller;
  /** How many events there were when this page last showed the game at rest. */
  #shown = -1;

  /** @param {Roster} roster */
  constructor(roster) {
    this.#roster = roster;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#note(this.#shown);
      else if (this.#controller) this.settled(this.#controller);
    });
  }

  /** @param {GameController} controller */
  settled(controller) {
    this.#controller = controller;
    const { story, players, board, report } = controller;
    if (document.hidden || !report.yours.length) return;
    const seen = lastSeen(this.#roster.id);
    const [opened, missed] = [this.#shown < 0, seen ? story.slice(Math.max(seen.events, controller.watched)) : []];
    this.#shown = story.length;
    this.#note(story.length);
    const callers = missed.flatMap((event) => (event.type === "called" ? event.seat : []));
    const byAnother = opened && callers.some((seat) => !report.seats[seat].bot && !report.yours.includes(seat));
    if (!seen || !callers.length || !(byAnother || Date.now() - seen.at > AWAY_MS)) return;

    const list = byId("meanwhile-log");
    const logbook = new Logbook(players, board.grid, list);
    for (const event of story.slice(sinceTheirTurn(story, report.yours, seen.events))) logbook.write(event);
    // In the order that it happened.
    list.replaceChildren(...[...list.querySelectorAll("li:not(.round)")].reverse());
    if (list.childElementCount && !dialog.open) dialog.showModal();
  }

  /** @param {number} events */
  #note(events) {
    if (events >= 0) keepSeen(this.#roster.id, events, this.#roster.over);
  }
}
