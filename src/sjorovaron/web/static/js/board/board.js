// An island on the screen, with all that lies on it. A page can hold many boards, and needs only board.css and the
// sprites. A board holds no rules and no words, and knows nothing of the page round it.

import { find, html, svg } from "../lib/dom.js";
import { Pace } from "../lib/pace.js";
import { Camera } from "./camera.js";
import { Effects } from "./effects.js";
import { Grid } from "./geometry.js";
import { listenForGestures } from "./gestures.js";
import { Marks } from "./marks.js";
import { routes, thingsInPlay } from "./obstacles.js";
import { Picture } from "./picture.js";
import { Pieces } from "./pieces.js";
import { Pointers } from "./pointers.js";
import { SiteNames } from "./site-names.js";

const LAYERS = "dangers vessels trails cell-marks names paths advice-paths finds figures target-marks advice effects";
/** When something is drawn in one of these, the labels are placed anew. */
const WATCHED_LAYERS = "cell-marks names advice-paths finds target-marks advice";
const MOST_GROWTH = 1.8;

/**
 * @typedef {object} BoardOptions
 * @property {string | URL} [root] where the layout's `picture` is found
 * @property {Pace} [pace] of the animations
 * @property {(camera: Camera) => void} [onCameraMove]
 * @property {(byFinger: boolean) => boolean} [confirms] whether a mark takes a second tap
 * @property {(tap: { cell?: Cell, point: Point, byFinger: boolean }) => void} [onTap] for a tap that hits no mark
 */

export class Board {
  #element;
  #options;
  #world = html("div", { class: "world" });
  #viewport = html("div", { class: "viewport", "aria-hidden": true }, this.#world);
  #grown = this.#world.getElementsByClassName("grown");
  #resizing = new ResizeObserver(() => this.camera.resized());
  #drawing = new MutationObserver(() => this.placeLabelsSoon());
  #placing = 0;
  #listening = new AbortController();
  #parts;

  /** It fills `element`, which the page gives its size.
   * @param {HTMLElement} element @param {Api.Layout} layout @param {BoardOptions} options */
  constructor(element, layout, options = {}) {
    const room = () => ({ width: element.clientWidth, height: element.clientHeight });
    this.#element = element;
    this.#options = options;
    this.pace = options.pace ?? new Pace();
    this.grid = new Grid(layout);
    this.camera = new Camera(room, this.pace, () => this.#followCamera());
    element.classList.add("board");
    this.#parts = this.#build();
    this.camera.setIsland(this.grid);
    this.#resizing.observe(element);
    this.#viewport.addEventListener("pointerdown", () => this.marks.stillArrows());
    listenForGestures(this.#viewport, this.camera, this.#listening.signal, (point, target, byFinger) => {
      if (this.marks.tap(target, options.confirms?.(byFinger))) return;
      options.onTap?.({ cell: this.grid.cellAt(point), point, byFinger });
    });
  }

  /** Draws a position.
   * @param {Api.GameState} state @param {string[]} pirates by seat @param {Cell | null} site where to draw the cross
   * @param {number} woundTurns how many turns a wound lasts, or 0 if nobody is wounded */
  show(state, pirates, site = null, woundTurns = 0) {
    this.pieces.draw(state, pirates, site, woundTurns);
    this.placeLabelsSoon();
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
    this.#drawing.disconnect();
    cancelAnimationFrame(this.#placing);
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

  /** How many times its size a figure or a sign is drawn: they grow as the camera draws back, to stay easy to find. */
  growth = (most = MOST_GROWTH) => Math.min(most, Math.max(1.06, 0.75 / this.camera.zoom));

  /** A group that follows `growth`.
   * @param {(SVGElement | false | "")[]} parts */
  grown(parts, most = MOST_GROWTH) {
    const group = svg("g", { class: "grown", "data-most": most }, ...parts);
    this.#grow(group);
    return group;
  }

  #build() {
    const [picture, bubbles, pointers] = ["picture", "bubbles", "pointers"].map((name) => html("div", { class: name }));
    const layers = LAYERS.split(" ").map((name) => svg("g", { class: name }));
    this.#world.replaceChildren(picture, svg("svg", { class: "overlay", width: 1, height: 1 }, ...layers), bubbles);
    this.#element.replaceChildren(this.#viewport, pointers);
    for (const name of WATCHED_LAYERS.split(" ")) this.#drawing.observe(this.layer(name), { childList: true });
    return {
      bubbles,
      names: new SiteNames(this),
      picture: new Picture(this, picture, this.#options.root),
      pieces: new Pieces(this),
      marks: new Marks(this),
      effects: new Effects(this, bubbles),
      pointers: new Pointers(this, pointers),
    };
  }

  #followCamera() {
    const { x, y, zoom } = this.camera;
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    this.#parts.bubbles.style.setProperty("--zoom", zoom.toFixed(3));
    for (const group of this.#grown) this.#grow(group);
    this.picture.sharpen();
    this.#parts.names.resize();
    this.pointers.place();
    if (!this.camera.gliding) this.placeLabelsSoon();
    this.#options.onCameraMove?.(this.camera);
  }

  /** Once a frame at most. Each kind of label keeps off what is in play, and off the labels before it. */
  placeLabelsSoon() {
    cancelAnimationFrame(this.#placing);
    this.#placing = requestAnimationFrame(() => {
      const { names } = this.#parts;
      const things = thingsInPlay(this, this.#element);
      names.place(things);
      const obstacles = [...things, ...routes(this.#element), ...names.boxes.map((box) => ({ ...box, weight: 6 }))];
      this.pointers.avoid([...obstacles, ...this.marks.placeTooltip(obstacles)]);
    });
  }

  /** Set on each, since a CSS variable would have every line of every sprite styled anew at each step of a zoom.
   * @param {Element} group */
  #grow(group) {
    const scale = `scale(${this.growth(Number(group.getAttribute("data-most"))).toFixed(2)})`;
    if (group.getAttribute("transform") !== scale) group.setAttribute("transform", scale);
  }
}
