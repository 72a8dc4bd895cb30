// The drafts that undo and redo lead to.

const MOST_STEPS = 500;

export class History {
  #drafts;
  #at = 0;
  /** @type {string | undefined} */
  #run;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#drafts = [draft];
  }

  get draft() {
    return this.#drafts[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#drafts.length - 1;
  }

  /** Returns whether it was a change. Changes in a row of the same `run`, such as a name's letters, are one step.
   * @param {Draft} draft @param {string} [run] */
  add(draft, run) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return false;
    const kept = this.#drafts.slice(0, run && run === this.#run ? this.#at : this.#at + 1);
    this.#drafts = [...kept.slice(-MOST_STEPS), draft];
    [this.#at, this.#run] = [this.#drafts.length - 1, run];
    return true;
  }

  /** Returns whether there was a step to take.
   * @param {-1 | 1} step -1 is undo */
  go(step) {
    if (!(step < 0 ? this.canUndo : this.canRedo)) return false;
    [this.#at, this.#run] = [this.#at + step, undefined];
    return true;
  }
}
