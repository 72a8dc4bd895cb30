// A stroke under way, whether a mouse, a finger or the keyboard makes it.

import { gridOf } from "./draft.js";
import { covered, stroke } from "./tools.js";

/** @import { Landmarks } from "./landmarks.js" */
/** @import { Tool } from "./tools.js" */
/** @import { View } from "./view.js" */
/** @import { Work } from "./work.js" */

export class Stylus {
  /** @type {Cell[] | null} */
  #path = null;
  #frame = 0;
  #work;
  #view;
  #landmarks;
  #tool;
  #idle;

  /** @param {Work} work @param {View} view @param {Landmarks} landmarks @param {() => Tool} tool
   * @param {(path: Cell[]) => void} idle called after a stroke that changed nothing */
  constructor(work, view, landmarks, tool, idle) {
    this.#work = work;
    this.#view = view;
    this.#landmarks = landmarks;
    this.#tool = tool;
    this.#idle = idle;
    work.onChange(() => this.cancel());
  }

  get isDown() {
    return this.#path !== null;
  }

  get tool() {
    return this.#tool();
  }

  get draft() {
    return this.#work.draft;
  }

  /** @param {Cell} cell */
  press(cell) {
    this.#path = [cell];
    this.#preview();
  }

  /** @param {Cell | null} cell */
  moveTo(cell) {
    this.#view.showCursor(cell ? covered(this.tool, this.draft, [cell]) : []);
    const last = this.#path?.at(-1);
    if (!cell || !last || cell === last) return;
    this.#path?.push(...gridOf(this.draft).line(last, cell).slice(1));
    this.#preview();
  }

  lift() {
    const [path, before] = [this.#path, this.draft];
    if (!path) return;
    this.#work.change(stroke(this.tool, before, path, this.#landmarks));
    if (this.draft !== before) return;
    this.cancel();
    this.#idle(path);
  }

  cancel() {
    cancelAnimationFrame(this.#frame);
    this.#path = null;
    this.#view.show(this.draft);
  }

  #preview() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      if (this.#path) this.#view.show(stroke(this.tool, this.draft, this.#path, this.#landmarks));
    });
  }
}
