// Points out, on the screen's edge, whoever and whatever matters and is out of sight.

import { arrange, button, html } from "../lib/dom.js";
import { distance } from "./geometry.js";

const INSET = 24;
const APART = 36;

/** @typedef {{ key: string, at: Point, label: string, face: () => Element }} Target */
/** @typedef {{ key: string, at: Point, node: HTMLElement, pin: HTMLElement }} Pointer */

export class Pointers {
  /** @type {Pointer[]} */
  #pointers = [];
  #board;
  #element;

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.#board = board;
    this.#element = element;
    element.setAttribute("aria-hidden", "true");
  }

  /** @param {Target[]} targets */
  set(targets) {
    this.#pointers = targets.map((target) =>
      Object.assign(this.#pointers.find(({ key }) => key === target.key) ?? this.#create(target), { at: target.at }),
    );
    const nodes = this.#pointers.map((pointer) => pointer.node);
    arrange(this.#element, nodes);
    this.place();
  }

  /** @param {Target} target @returns {Pointer} */
  #create({ key, at, label, face }) {
    const pin = html("span", { class: "pin" });
    const locate = () => this.#board.camera.locate([pointer.at]);
    const node = button({ class: "pointer", title: label, tabindex: -1 }, locate, pin, face());
    const pointer = { key, at, pin, node };
    return pointer;
  }

  place() {
    const { camera, marks } = this.#board;
    const { top, width, height } = camera.room;
    const marked = marks.points.map(camera.toScreen);
    /** @type {Point[]} */
    const taken = [];
    for (const { at, node, pin } of this.#pointers) {
      const [x, y] = camera.toScreen(at);
      node.hidden = x > 0 && x < width && y > top && y < top + height + 10;
      if (node.hidden) continue;
      const [dx, dy] = [x - width / 2, y - top - height / 2];
      const [toSide, toEnd] = [(width / 2 - INSET) / Math.abs(dx), (height / 2 - INSET) / Math.abs(dy)];
      const share = Math.min(toSide, toEnd);
      /** @type {Point} */
      const spot = [width / 2 + dx * share, top + height / 2 + dy * share];
      const along = toSide < toEnd ? 1 : 0;
      while (taken.some((other) => distance(other, spot) < APART - 1)) {
        spot[along] -= APART * (Math.sign([dx, dy][along]) || 1);
      }
      taken.push(spot);
      const covers = marked.some((mark) => distance(mark, spot) < INSET + 25 * camera.zoom);
      node.classList.toggle("in-the-way", covers);
      node.style.translate = `${spot[0]}px ${spot[1]}px`;
      pin.style.rotate = `${Math.atan2(y - spot[1], x - spot[0]) + Math.PI / 4}rad`;
    }
  }
}
