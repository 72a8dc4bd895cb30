// An island on the screen, with all that lies on it. A page can hold many boards, and needs only board.css and the
// sprites. A board holds no rules and no words, and knows nothing of the page round it.

import { find, html, svg } from "../lib/dom.js";
import { Pace } from "../lib/pace.js";
import { Camera } from "./camera.js";
import { Effects } from "./effects.js";
import { Grid } from "./geometry.js";
import { listenForGestures } from "./gestures.js";
import { Marks } from "./marks.js";
import { Picture } from "./picture.js";
import { Pieces } from "./pieces.js";
import { Pointers } from "./pointers.js";

/** @import { Room } from "./camera.js" */

const LAYERS = "dangers vessels names trails cell-marks paths advice-paths finds figures target-marks advice effects";

/**
 * @typedef {object} BoardOptions
 * @property {string | URL} [root] where the layout's `picture` is found
 * @property {Pace} [pace] of the animations
 * @property {() => Room} [room] the part of the board that nothing covers
 * @property {(byFinger: boolean) => boolean} [confirms] whether a mark takes a second tap
 * @property {(tap: { cell?: Cell, point: Point, byFinger: boolean }) => void} [onTap] for a tap that hits no mark
 */

export class Board {
  #element;
  #options;
  #world = html("div", { class: "world" });
  #viewport = html("div", { class: "viewport", "aria-hidden": true }, this.#world);
  #grown = this.#world.getElementsByClassName("grown");
  #resizing = new ResizeObserver(() => this.camera.refit(false));
  #listening = new AbortController();
  #parts;

  /** It fills `element`, which the page gives its size.
   * @param {HTMLElement} element @param {Api.Layout} layout @param {BoardOptions} options */
  constructor(element, layout, options = {}) {
    const whole = () => ({ top: 0, width: element.clientWidth, height: element.clientHeight });
    this.#element = element;
    this.#options = options;
    this.pace = options.pace ?? new Pace();
    this.grid = new Grid(layout);
    this.camera = new Camera(options.room ?? whole, this.pace, () => this.#followCamera());
    element.classList.add("board");
    this.#parts = this.#build();
    this.camera.setIsland(this.grid);
    this.#resizing.observe(element);
    listenForGestures(this.#viewport, this.camera, this.#listening.signal, (point, target, byFinger) => {
      if (this.marks.tap(target, options.confirms?.(byFinger))) return;
      options.onTap?.({ cell: this.grid.cellAt(point), point, byFinger });
    });
  }

  /** Draws a position.
   * @param {Api.GameState} state @param {string[]} pirates by seat @param {Cell | null} site where to draw the cross */
  show(state, pirates, site = null) {
    this.pieces.draw(state, pirates, site);
  }

  /** Changes to another island, with nothing on it. The parts below are then new; the camera is the same.
   * @param {Api.Layout} layout */
  setLayout(layout) {
    this.grid = new Grid(layout);
    this.#parts = this.#build();
    this.camera.setIsland(this.grid);
  }

  /** Leaves the element empty, and stops listening. */
  destroy() {
    this.#listening.abort();
    this.#resizing.disconnect();
    this.camera.stop();
    this.#element.classList.remove("board");
    this.#element.replaceChildren();
  }

  get picture() {
    return this.#parts.picture;
  }

  get pieces() {
    return this.#parts.pieces;
  }

  get marks() {
    return this.#parts.marks;
  }

  get effects() {
    return this.#parts.effects;
  }

  get pointers() {
    return this.#parts.pointers;
  }

  /** An SVG group to draw in, in the picture's units.
   * @param {string} name one of `LAYERS`, where the first is the lowest */
  layer = (name) => find(`.overlay > .${name}`, SVGGElement, this.#world);

  /** A group that grows a little as the camera draws back, to stay easy to find.
   * @param {(SVGElement | false | "")[]} parts */
  grown(parts, most = 1.8) {
    const group = svg("g", { class: "grown", "data-most": most }, ...parts);
    this.#grow(group);
    return group;
  }

  #build() {
    const [picture, bubbles, pointers] = ["picture", "bubbles", "pointers"].map((name) => html("div", { class: name }));
    const layers = LAYERS.split(" ").map((name) => svg("g", { class: name }));
    this.#world.replaceChildren(picture, svg("svg", { class: "overlay", width: 1, height: 1 }, ...layers), bubbles);
    this.#element.replaceChildren(this.#viewport, pointers);
    return {
      bubbles,
      picture: new Picture(this, picture, this.#options.root),
      pieces: new Pieces(this),
      marks: new Marks(this),
      effects: new Effects(this, bubbles),
      pointers: new Pointers(this, pointers),
    };
  }

  #followCamera() {
    const { x, y, zoom, room } = this.camera;
    this.#world.style.transform = `translate(${x}px, ${room.top + y}px) scale(${zoom})`;
    this.#parts.bubbles.style.setProperty("--zoom", zoom.toFixed(3));
    for (const group of this.#grown) this.#grow(group);
    this.picture.sharpen();
    this.pointers.place();
  }

  /** Set on each, since a CSS variable would have every line of every sprite styled anew at each step of a zoom.
   * @param {Element} group */
  #grow(group) {
    const times = Math.min(Number(group.getAttribute("data-most")), Math.max(1.06, 0.75 / this.camera.zoom));
    const scale = `scale(${times.toFixed(2)})`;
    if (group.getAttribute("transform") !== scale) group.setAttribute("transform", scale);
  }
}
