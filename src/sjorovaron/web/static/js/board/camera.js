// Which part of the island is seen, and how large. It only calculates: the board moves the picture.

import { clamp } from "./geometry.js";

const MAX_ZOOM = 2;
const CLOSE_ZOOM = 0.88; // a cell is then wide enough for a finger
const NEARLY = 1.15; // a view this little closer than the whole island's is not worth having
const GLIDE_MS = 420;
const HANDS_OFF_MS = 2500;
const EDGE = 50; // pixels: nearer the edge than this, the pointers are in the way
const SEA = 70; // how far beyond the island it can be moved
const MARGIN = 62; // round what must be seen, in the picture's units: room for a figure

/** @typedef {{ x: number, y: number, zoom: number }} Pose */
/** @typedef {{ width: number, height: number }} Room */

/** @param {number} value @param {number} least @param {number} most */
const clampOrCentre = (value, least, most) => (least > most ? (least + most) / 2 : clamp(value, least, most));

/** @param {Point[]} points */
function boxOf(points) {
  const [xs, ys] = [points.map((point) => point[0]), points.map((point) => point[1])];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { left, top, width: Math.max(...xs) + MARGIN - left, height: Math.max(...ys) + MARGIN - top };
}

export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  /** The board's size, in pixels. */
  room = { width: 1, height: 1 };
  /** The box round all that can be played on, in the picture's units. */
  island = { left: 0, top: 0, width: 1, height: 1 };
  gliding = false;
  /** @type {number | "whole" | null} The zoom that the player has chosen. */
  #chosen = null;
  /** @type {Pose} Where it is, or is gliding to. */
  #aim = { x: 0, y: 0, zoom: 1 };
  #glide = 0;
  #closer = 1;
  #handled = -Infinity;
  /** @type {Point[]} */
  #subject = [];
  /** @type {Point[] | null} What the view was made for, or null if it was moved by hand. */
  #framed = null;
  #measure;
  #pace;
  #moved;

  /** @param {() => Room} measure @param {{ moving: boolean }} pace @param {() => void} moved */
  constructor(measure, pace, moved) {
    this.#measure = measure;
    this.#pace = pace;
    this.#moved = moved;
  }

  /** Starts afresh, with the whole of this island in sight.
   * @param {Grid} grid */
  setIsland({ playable, layout }) {
    const boats = Object.values(layout.boats).map(([x, y]) => /** @type {Point} */ ([x, y]));
    this.island = boxOf([...playable, ...boats, ...Object.values(layout.labels)]);
    [this.#subject, this.#framed, this.#chosen] = [playable, playable, null];
    this.room = this.#measure();
    this.#go(this.#centred(this.island, this.#fit(this.island)), false);
  }

  /** @param {Point} point @returns {Point} */
  toScreen = ([x, y]) => [this.x + x * this.zoom, this.y + y * this.zoom];

  /** @param {Point} point @returns {Point} */
  toWorld = ([x, y]) => [(x - this.x) / this.zoom, (y - this.y) / this.zoom];

  /** Brings the points into sight, and stays still if they are. Returns whether it moves.
   * @param {Point[]} points */
  show(points) {
    this.#subject = points;
    return this.#frame(points, true);
  }

  /** @param {Point[]} points @param {boolean} glide */
  #frame(points, glide) {
    this.#framed = points;
    this.room = this.#measure();
    const box = boxOf(points);
    const zoom = Math.min(this.#preferredZoom(), this.#fit(box));
    const nearlyWhole = zoom < this.#fit(this.island) * NEARLY;
    const { x, y, zoom: now } = this.#aim;
    /** @param {number} start @param {number} length @param {number} room */
    const within = (start, length, room) => {
      const edge = nearlyWhole ? 0 : clampOrCentre((room - length) / 4, 0, EDGE);
      return start >= edge - 1 && start + length <= room - edge + 1;
    };
    const inSight =
      within(x + box.left * now, box.width * now, this.room.width) &&
      within(y + box.top * now, box.height * now, this.room.height);
    // It zooms back in only if that makes things much larger.
    if (glide && inSight && zoom < now * 1.3) {
      this.#moved();
      return false;
    }
    this.#go(
      nearlyWhole ? this.#centred(this.island, Math.min(zoom, this.#fit(this.island))) : this.#centred(box, zoom),
      glide,
    );
    return true;
  }

  /** Goes back to what it was last asked to show. */
  refit() {
    this.show(this.#subject);
  }

  /** Call it when the board's size has changed. A close view stays still if a message only takes a strip of it. */
  resized() {
    const { width } = this.room;
    this.room = this.#measure();
    const close = width === this.room.width && this.#aim.zoom > this.#fit(this.island) * NEARLY;
    if (close && !this.#framed) this.#go(this.#aim, false);
    else this.#frame(this.#framed ?? this.#subject, close);
  }

  /** Whether the player has asked for the whole island, and has not zoomed since. */
  get keepsWhole() {
    return this.#chosen === "whole";
  }

  /** As `show`, for what others do: it does nothing if the player has just moved the camera.
   * @param {Point[]} points */
  follow(points) {
    return performance.now() - this.#handled > HANDS_OFF_MS && this.show(points);
  }

  /** Follows the play from closer than the whole island needs.
   * @param {number} times */
  keepCloser(times) {
    this.#closer = times;
  }

  showWhole() {
    this.room = this.#measure();
    this.#chosen = "whole";
    this.#go(this.#centred(this.island, this.#preferredZoom()), true);
  }

  /** Goes close, and puts the points in the middle.
   * @param {Point[]} points */
  locate(points = this.#subject) {
    this.#framed = points;
    this.room = this.#measure();
    const box = boxOf(points);
    if (this.keepsWhole) this.#chosen = null;
    if (this.#preferredZoom() < CLOSE_ZOOM) this.#chosen = CLOSE_ZOOM;
    this.#go(this.#centred(box, Math.min(this.#preferredZoom(), this.#fit(box))), true);
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    [this.#handled, this.#framed] = [performance.now(), null];
    this.#go({ x: this.x + dx, y: this.y + dy, zoom: this.zoom }, false);
  }

  /** @param {number} factor @param {Point} [about] on the screen; a button has no such point, and glides */
  magnify(factor, about) {
    const from = about ? this : this.#aim;
    const [fixedX, fixedY] = about ?? [this.room.width / 2, this.room.height / 2];
    const zoom = clampOrCentre(from.zoom * factor, Math.min(this.#fit(this.island) * 0.9, MAX_ZOOM), MAX_ZOOM);
    const [x, y] = [fixedX - ((fixedX - from.x) * zoom) / from.zoom, fixedY - ((fixedY - from.y) * zoom) / from.zoom];
    this.#chosen = zoom;
    [this.#handled, this.#framed] = [performance.now(), null];
    this.#go({ x, y, zoom }, !about);
  }

  /** Ends a glide where it is. */
  stop() {
    cancelAnimationFrame(this.#glide);
    this.gliding = false;
  }

  /** A screen with room for it shows the whole island, and then the camera never has to move. */
  #preferredZoom() {
    if (this.#chosen === "whole") return this.#fit(this.island);
    const wide = this.#fit(this.island) * this.#closer;
    return this.#chosen ?? (wide > 0.6 ? Math.min(wide, MAX_ZOOM) : CLOSE_ZOOM);
  }

  /** @param {ReturnType<typeof boxOf>} box */
  #fit(box) {
    return Math.min(this.room.width / box.width, this.room.height / box.height);
  }

  /** @param {ReturnType<typeof boxOf>} box @param {number} zoom */
  #centred({ left, top, width, height }, zoom) {
    return {
      x: this.room.width / 2 - (left + width / 2) * zoom,
      y: this.room.height / 2 - (top + height / 2) * zoom,
      zoom,
    };
  }

  /** @param {Pose} pose @param {boolean} glide */
  #go({ x, y, zoom }, glide) {
    const { left, top, width, height } = this.island;
    const to = {
      x: clampOrCentre(x, this.room.width - (left + width + SEA) * zoom, (SEA - left) * zoom),
      y: clampOrCentre(y, this.room.height - (top + height + SEA) * zoom, (SEA - top) * zoom),
      zoom,
    };
    const from = { x: this.x, y: this.y, zoom: this.zoom };
    const began = performance.now();
    const frame = () => {
      const time = glide && this.#pace.moving ? Math.min(1, (performance.now() - began) / GLIDE_MS) : 1;
      const share = time * time * (3 - 2 * time);
      for (const key of /** @type {const} */ (["x", "y", "zoom"]))
        this[key] = from[key] + (to[key] - from[key]) * share;
      this.gliding = time < 1;
      this.#moved();
      if (this.gliding) this.#glide = requestAnimationFrame(frame);
    };
    this.#aim = to;
    this.stop();
    frame();
  }
}
