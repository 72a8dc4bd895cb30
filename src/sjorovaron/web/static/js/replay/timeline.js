// The whole game, ready to be shown at any position. A position is the number of actions that have been played.

/** The burial comes before anything can be seen. */
export const FIRST = 1;

export class Timeline {
  #frames;
  /** @type {Api.GameState[]} */
  #states = [];
  #eventCounts = [0];

  /** @param {Api.Frame[]} frames */
  constructor(frames) {
    this.#frames = frames;
    this.last = frames.length;
    this.story = frames.flatMap((frame) => frame.events);
    for (const [n, { events, changes }] of frames.entries()) {
      const before = this.#states.at(-1);
      const pirates = Object.assign([...(before?.pirates ?? [])], changes.pirates);
      this.#states.push(/** @type {Api.GameState} */ ({ ...before, ...changes, pirates }));
      this.#eventCounts.push(this.#eventCounts[n] + events.length);
    }
  }

  get finalState() {
    return this.stateAt(this.last);
  }

  /** @param {number} position */
  stateAt = (position) => this.#states[position - 1];
  /** The events of the action that led here.
   * @param {number} position */
  eventsAt = (position) => this.#frames[position - 1].events;
  /** How much of the story has happened.
   * @param {number} position */
  eventCountAt = (position) => this.#eventCounts[position];
  /** Whose action led here.
   * @param {number} position */
  actorAt = (position) => this.stateAt(Math.max(FIRST, position - 1)).turn;
  /** The round of the action that led here, which may have been its last.
   * @param {number} position */
  roundUpTo = (position) => this.stateAt(Math.max(FIRST, position - 1)).round;

  /** The first position from this one on at which the replay can rest.
   * @param {number} wanted */
  stopAt(wanted) {
    const position = Math.max(FIRST, Math.min(this.last, Math.round(wanted) || FIRST));
    return this.#inMidThrow(position) ? position + 1 : position;
  }

  /** @param {number} position */
  stopBefore(position) {
    const before = Math.max(FIRST, position - 1);
    return this.#inMidThrow(before) ? before - 1 : before;
  }

  /** The replay never rests between a call and its throw, which is the very next action.
   * @param {number} position */
  #inMidThrow = (position) => position < this.last && this.stateAt(position).to_act === "chance";
}
