// Keeps an answer from the server up with a draft that changes faster than the server answers.

import { attempt } from "../lib/refusal-handling.js";

const RETRY_MS = 3000;

/** One question at a time, and always about the latest draft.
 * @template Answer */
export class Follower {
  /** @type {Draft | undefined} */
  #wanted;
  /** @type {Draft | undefined} */
  #answered;
  /** @type {Promise<boolean> | null} */
  #asking = null;
  #retry = 0;
  #ask;
  #take;
  #failed;

  /** @param {(draft: Draft) => Promise<Answer>} ask @param {(answer: Answer, draft: Draft) => unknown} take
   * @param {(words: string) => void} failed */
  constructor(ask, take, failed) {
    this.#ask = ask;
    this.#take = take;
    this.#failed = failed;
  }

  /** Resolves to whether the latest draft has been answered.
   * @param {Draft} draft @returns {Promise<boolean>} */
  follow(draft) {
    this.#wanted = draft;
    clearTimeout(this.#retry);
    this.#asking ??= attempt(this.#catchUp(), ({ code, message }) => {
      this.#failed(message);
      if (code !== "bad_island") this.#retry = setTimeout(() => this.follow(this.#wanted ?? draft), RETRY_MS);
    }).finally(() => {
      this.#asking = null;
    });
    return this.#asking;
  }

  async #catchUp() {
    for (let draft = this.#wanted; draft && draft !== this.#answered; draft = this.#wanted) {
      await this.#take(await this.#ask(draft), draft);
      this.#answered = draft;
    }
  }
}
