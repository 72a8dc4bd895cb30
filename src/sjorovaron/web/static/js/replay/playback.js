// Where the replay is, and how it gets elsewhere. Whatever is asked for last cuts short what is under way.

import { FIRST } from "./timeline.js";

/** @import { Pace } from "../lib/pace.js" */
/** @import { ReplayView } from "./view.js" */

/** At the instant speed nothing takes any time, and the whole game would be over in a blink. */
const INSTANT_STEP_MS = 120;

/** It fires `change` when one of its fields changes, and `ended` when it has acted out the last step. */
export class Playback extends EventTarget {
  /** Where it is, or is on its way to. */
  position = FIRST;
  playing = false;
  /** The step to `position` is still being acted out. */
  acting = false;
  #current = new AbortController();
  #underWay = Promise.resolve();
  #timeline;
  #view;
  #pace;

  /** @param {Timeline} timeline @param {ReplayView} view @param {Pace} pace */
  constructor(timeline, view, pace) {
    super();
    this.#timeline = timeline;
    this.#view = view;
    this.#pace = pace;
  }

  /** Shows the game as it was after so many of its record's actions, and pauses there.
   * @param {number} position @param {{ whole?: boolean }} view `whole` takes in all of the island */
  goTo(position, { whole = false } = {}) {
    this.#set({ position: this.#timeline.stopAt(position), playing: false, acting: false });
    return this.#begin(async () => this.#view.show(this.position, whole));
  }

  /** As `goTo`, but the step that leads there is acted out.
   * @param {number} position */
  arriveAt(position) {
    if (this.#timeline.stopAt(position) === FIRST) return this.goTo(FIRST);
    this.#set({ position: this.#timeline.stopAt(position), playing: false, acting: true });
    return this.#begin((interruption) => this.#perform(interruption));
  }

  play() {
    this.#set({
      position: this.position === this.#timeline.last ? FIRST : this.position,
      playing: FIRST < this.#timeline.last,
    });
    return this.#begin(async (interruption) => {
      while (this.playing && !interruption.aborted) {
        this.#set({ position: this.#timeline.stopAt(this.position + 1), acting: true });
        await this.#perform(interruption);
        await new Promise((resolve) => {
          if (interruption.aborted) return resolve(undefined);
          interruption.onabort = resolve;
          setTimeout(resolve, this.#pace.watched ? 0 : INSTANT_STEP_MS);
        });
      }
    });
  }

  /** The step that is under way is acted out to its end. */
  pause() {
    this.#set({ playing: false });
  }

  /** @param {{ position?: number, playing?: boolean, acting?: boolean }} changes */
  #set(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {AbortSignal} interruption */
  async #perform(interruption) {
    await this.#view.perform(this.position, interruption);
    if (interruption.aborted) return;
    this.#set({ acting: false, playing: this.playing && this.position < this.#timeline.last });
    if (this.position === this.#timeline.last) this.dispatchEvent(new Event("ended"));
  }

  /** @param {(interruption: AbortSignal) => Promise<void>} task */
  #begin(task) {
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.#pace.skip();
    this.#underWay = this.#underWay
      .then(() => {
        if (signal.aborted) return;
        this.#pace.stopSkipping();
        return task(signal);
      })
      .catch(reportError);
    return this.#underWay;
  }
}
