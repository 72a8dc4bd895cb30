// The steps that undo and redo lead to.

const MOST_STEPS = 500;

/** @template Step JSON data */
export class History {
  #steps;
  #at = 0;
  /** @type {string | undefined} */
  #run;

  /** @param {Step} step */
  constructor(step) {
    this.#steps = [step];
  }

  get current() {
    return this.#steps[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#steps.length - 1;
  }

  /** Returns whether it was a change. Changes in a row of the same `run`, such as a name's letters, are one step.
   * @param {Step} step @param {string} [run] */
  add(step, run) {
    if (JSON.stringify(step) === JSON.stringify(this.current)) return false;
    const kept = this.#steps.slice(0, run && run === this.#run ? this.#at : this.#at + 1);
    this.#steps = [...kept.slice(-MOST_STEPS), step];
    [this.#at, this.#run] = [this.#steps.length - 1, run];
    return true;
  }

  /** Returns whether there was a step to take.
   * @param {-1 | 1} way -1 is undo */
  go(way) {
    if (!(way < 0 ? this.canUndo : this.canRedo)) return false;
    [this.#at, this.#run] = [this.#at + way, undefined];
    return true;
  }
}
