// The island that is being worked on: its steps to undo, and the copy that outlives a reload.

import { recall, remember } from "../lib/local-storage.js";
import { emptySea } from "./draft.js";
import { History } from "./history.js";

/** `source` is the file that the draft was opened from, whose comments and order a saved file keeps.
 * @typedef {{ draft: Draft, source: string }} Step */

export const blankDraft = () => emptySea(26, 22);

export class Work {
  /** Whether an earlier visit left it. */
  resumed;
  /** Whether it has changed since it was last opened, saved to a file or shared. */
  onlyHere;
  /** @type {History<Step>} */
  #history;
  /** @type {((draft: Draft) => void)[]} */
  #listeners = [];
  /** @type {((draft: Draft) => void)[]} */
  #startListeners = [];
  #notSaved;

  /** @param {() => void} notSaved called if the browser will not keep it */
  constructor(notSaved) {
    // Each tab goes on with its own, and a new tab with the latest.
    const kept = [recall("draft", "sessionStorage"), recall("draft")].find(isKept);
    this.#history = new History({ draft: kept?.draft ?? blankDraft(), source: kept?.source ?? "" });
    this.resumed = Boolean(kept);
    this.onlyHere = Boolean(kept?.onlyHere);
    this.#notSaved = notSaved;
  }

  get draft() {
    return this.#history.current.draft;
  }

  get source() {
    return this.#history.current.source;
  }

  get can() {
    return { undo: this.#history.canUndo, redo: this.#history.canRedo };
  }

  /** @param {(draft: Draft) => void} listener */
  onChange = (listener) => void this.#listeners.push(listener);

  /** @param {(draft: Draft) => void} listener */
  onStart = (listener) => void this.#startListeners.push(listener);

  /** @param {Draft} draft @param {string} [run] */
  change = (draft, run) => void (this.#history.add({ draft, source: this.source }, run) && this.#changed(true));

  /** @param {Step} step */
  start(step) {
    this.#history.add(step);
    this.#changed(false);
    for (const listener of this.#startListeners) listener(this.draft);
  }

  /** @param {-1 | 1} way -1 is undo */
  go = (way) => void (this.#history.go(way) && this.#changed(true));

  savedElsewhere = () => this.#save(false);

  /** @param {boolean} onlyHere */
  #changed(onlyHere) {
    for (const listener of this.#listeners) listener(this.draft);
    this.#save(onlyHere);
  }

  /** @param {boolean} onlyHere */
  #save(onlyHere) {
    this.onlyHere = onlyHere;
    const kept = { ...this.#history.current, onlyHere };
    remember("draft", kept, "sessionStorage");
    if (!remember("draft", kept)) this.#notSaved();
  }
}

/** @param {any} kept */
const isKept = (kept) =>
  typeof kept?.draft?.terrain === "string" &&
  ["currents", "boats", "sites", "crossings"].every((key) => Array.isArray(kept.draft[key]));
