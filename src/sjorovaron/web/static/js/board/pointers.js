// Points out, on the screen's edge, whoever and whatever matters and is out of sight.

import { arrange, button, html } from "../lib/dom.js";
import { boxAround, eitherWay, freest, overlap } from "./free-space.js";

/** @import { Obstacle } from "./free-space.js" */

const SIZE = 40;
const INSET = 24;
const SLIDE = 10; // pixels between the spots that are tried along the edge
const SEEN = 14; // a thing whose middle is this near the edge is partly in sight, in the picture's units

/** @typedef {{ key: string, at: Point, label: string, face: () => Element }} Target */
/** @typedef {{ key: string, at: Point, node: HTMLElement, pin: HTMLElement }} Pointer */

export class Pointers {
  /** @type {Pointer[]} */
  #pointers = [];
  /** @type {Obstacle[]} */
  #obstacles = [];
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

  /** @param {Obstacle[]} obstacles in the picture's units */
  avoid(obstacles) {
    this.#obstacles = obstacles;
    this.place();
  }

  /** Each stands where the line to its target meets the edge, or slides along the edge to where it hides nothing. */
  place() {
    const { camera, marks } = this.#board;
    const { zoom, room } = camera;
    const { width, height } = room;
    const cells = marks.points.map((point) => ({ ...boxAround(camera.toScreen(point), 40 * zoom), weight: 20 }));
    const obstacles = this.#obstacles.map((box) => {
      const [left, top] = camera.toScreen([box.left, box.top]);
      return { left, top, width: box.width * zoom, height: box.height * zoom, weight: box.weight };
    });
    obstacles.push(...cells);
    const margin = SEEN * zoom;
    for (const { at, node, pin } of this.#pointers) {
      const [x, y] = camera.toScreen(at);
      node.hidden = x > -margin && x < width + margin && y > -margin && y < height + margin;
      if (node.hidden) continue;
      const [dx, dy] = [x - width / 2, y - height / 2];
      const [toSide, toEnd] = [(width / 2 - INSET) / Math.abs(dx), (height / 2 - INSET) / Math.abs(dy)];
      const share = Math.min(toSide, toEnd);
      const spots = eitherWay(24).map((steps) => {
        /** @type {Point} */
        const spot = [width / 2 + dx * share, height / 2 + dy * share];
        spot[toSide < toEnd ? 1 : 0] += steps * SLIDE;
        return { at: spot, cost: Math.abs(steps) / 20 };
      });
      const spot = freest(spots, [SIZE, SIZE], obstacles, { left: 0, top: 0, ...room });
      const box = boxAround(spot, SIZE);
      obstacles.push({ ...box, weight: 200 });
      node.classList.toggle(
        "in-the-way",
        cells.some((cell) => overlap(box, cell) > 0.1),
      );
      node.style.translate = `${spot[0]}px ${spot[1]}px`;
      pin.style.rotate = `${Math.atan2(y - spot[1], x - spot[0]) + Math.PI / 4}rad`;
    }
  }
}
