// All waiting and moving goes through a Pace, so that it follows the chosen speed and can be skipped.

/** After a longer gap than this, what comes next is a fresh start. */
const MOST_LATE_MS = 250;

export class Pace {
  /** The share of its time that what is shown just now gets. */
  share = 1;
  #slowness;
  #skipping = false;
  #due = -Infinity;
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /** @param {() => number} slowness how many times longer than usual things take just now; at 0 they take no time */
  constructor(slowness = () => 1) {
    this.#slowness = slowness;
  }

  /** Whether anybody is following the game just now, at a speed at which things take time. */
  get watched() {
    return this.#stretched(1) > 0;
  }

  /** Whether anything should be seen to move just now. */
  get moving() {
    return this.watched && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** Cuts short all that is under way, and all that follows until `stopSkipping`. */
  skip() {
    this.#skipping = true;
    for (const finish of this.#waiting) finish();
  }

  stopSkipping() {
    this.#skipping = false;
  }

  /** @param {number} ms */
  pause(ms) {
    return this.#wait(this.#timeFor(ms));
  }

  /** With reduced motion it takes as long, so that a move can still be followed, but nothing moves.
   * @param {Element} element @param {Keyframe[]} frames @param {number} ms */
  async animate(element, frames, ms, easing = "ease-in-out") {
    const duration = this.#timeFor(ms);
    const animation = this.moving && element.animate(frames, { duration, easing, fill: "both" });
    await this.#wait(duration);
    if (animation) animation.cancel();
  }

  /** What drawing has cost since the last pause should have ended is made up for, so a slow phone keeps the pace.
   * @param {number} ms */
  #timeFor(ms) {
    const [whole, late] = [this.#stretched(ms), performance.now() - this.#due];
    return late > 0 && late < MOST_LATE_MS ? Math.max(whole / 2, whole - late) : whole;
  }

  /** @param {number} ms @returns {Promise<void>} */
  async #wait(ms) {
    if (!ms) return;
    const due = performance.now() + ms;
    await new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.#waiting.delete(finish);
        this.#due = due;
        resolve(undefined);
      };
      const timer = setTimeout(finish, ms);
      this.#waiting.add(finish);
    });
  }

  /** @param {number} ms */
  #stretched = (ms) => (this.#skipping ? 0 : ms * this.share * this.#slowness());
}
