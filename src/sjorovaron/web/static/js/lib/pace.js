// All waiting and moving goes through a Pace, so that it follows the chosen speed and can be skipped.

export class Pace {
  /** The share of its time that what is shown just now gets. */
  share = 1;
  #slowness;
  #skipping = false;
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

  /** @param {number} ms @returns {Promise<void>} */
  async pause(ms) {
    if (!this.#stretched(ms)) return;
    await new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.#waiting.delete(finish);
        resolve(undefined);
      };
      const timer = setTimeout(finish, this.#stretched(ms));
      this.#waiting.add(finish);
    });
  }

  /** With reduced motion it takes as long, so that a move can still be followed, but nothing moves.
   * @param {Element} element @param {Keyframe[]} frames @param {number} ms */
  async animate(element, frames, ms, easing = "ease-in-out") {
    const animation = this.moving && element.animate(frames, { duration: this.#stretched(ms), easing, fill: "both" });
    await this.pause(ms);
    if (animation) animation.cancel();
  }

  /** @param {number} ms */
  #stretched = (ms) => (this.#skipping ? 0 : ms * this.share * this.#slowness());
}
