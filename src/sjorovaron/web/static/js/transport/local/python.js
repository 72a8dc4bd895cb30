// The page's end of the worker in which Python runs. The worker is started when it is first wanted.

import { t } from "../../lib/words.js";
import { Refusal } from "../refusal.js";

/** @typedef {(share: number | null) => void} Waiting From 0 to 1 while Python is fetched, and null once it runs. */

export class Python {
  /** @type {(message: Api.LiveMessage | { fault: string }) => void} */
  onTold = () => {};
  /** @type {(id: string) => void} Another tab has changed that game. */
  onChanged = () => {};
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { resolve(answer: any): void, reject(refusal: Refusal): void }>} */
  #unanswered = new Map();
  #asked = 0;
  #page;
  /** @type {(value?: unknown) => void} */
  #onAnswer = () => {};
  /** Resolves at its first answer. */
  started = new Promise((resolve) => {
    this.#onAnswer = resolve;
  });
  #waiting;

  /** @param {{ site: StaticSite, root: string, language: string }} page @param {Waiting} waiting */
  constructor(page, waiting) {
    this.#page = page;
    this.#waiting = waiting;
  }

  start() {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
    this.#worker.addEventListener("error", () => this.#fail(new Refusal(t("local.not_fetched"), "unreachable")));
    this.#worker.postMessage({ start: this.#page });
    this.#waiting(1);
    return this.#worker;
  }

  /** @param {string} method one of LocalHost's @param {unknown[]} args @returns {Promise<any>} */
  ask(method, ...args) {
    this.#asked += 1;
    this.start().postMessage({ number: this.#asked, request: JSON.stringify([method, args]) });
    return new Promise((resolve, reject) => this.#unanswered.set(this.#asked, { resolve, reject }));
  }

  /** @param {any} message */
  #receive({ number, answer, refusal, failure, cannotStart, told, changed, progress }) {
    if (cannotStart) return this.#fail(refusalOf(cannotStart, "local.python_failed"));
    if (told) return this.onTold(told);
    if (changed) return this.onChanged(changed);
    if (progress !== undefined) return this.#waiting(progress);
    const request = this.#unanswered.get(number);
    this.#unanswered.delete(number);
    this.#onAnswer();
    if (refusal) request?.reject(new Refusal(refusal.detail, refusal.cause));
    else if (failure) request?.reject(refusalOf(failure, "local.python_failed"));
    else request?.resolve(answer);
  }

  /** @param {Refusal} refusal */
  #fail(refusal) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting(null);
    for (const { reject } of this.#unanswered.values()) reject(refusal);
    this.#unanswered.clear();
  }
}

/** @param {{ name: string, message: string }} error @param {string} otherwise the key of the words for any other */
export function refusalOf({ name, message }, otherwise) {
  if (name === "DownloadError") return new Refusal(t("local.not_fetched"), "unreachable");
  if (name === "QuotaExceededError") return new Refusal(t("local.storage_full"), "storage_failed");
  if (otherwise === "local.python_failed") console.error(message);
  return new Refusal(t(otherwise), "storage_failed");
}
