// The painted island. It is drawn once, and after that only moved.

import { html } from "../lib/dom.js";
import { ambience } from "./ambience.js";

const MAX_PIXELS = 16e6; // the largest canvas that an iPhone will make

export class Picture {
  #image = new Image();
  /** Several, since a large canvas that is shown small makes the thin lines glitter. The coarsest is first.
   * @type {{ density: number, canvas: HTMLCanvasElement }[]} */
  #sizes = [];
  #camera;
  #layout;
  #element;

  /** @param {Board} board @param {HTMLElement} element @param {string | URL} root */
  constructor({ camera, grid }, element, root = document.baseURI) {
    this.#camera = camera;
    this.#layout = grid.layout;
    this.#element = element;
    /** It is rejected if the picture cannot be fetched. */
    this.painted = this.#paint(new URL(grid.layout.picture, root)).then(() => element.after(ambience(grid)));
  }

  /** A small copy, once it is painted. */
  get miniature() {
    return this.#sizes.at(1)?.canvas;
  }

  /** Shows the size that suits the zoom. The sharpest takes long to draw, and most games never need it. */
  sharpen() {
    const finest = this.#sizes.at(-1);
    if (!finest) return;
    const sharpest = this.#atMost(2 * devicePixelRatio);
    const wanted = Math.min(this.#camera.zoom * devicePixelRatio, sharpest);
    if (wanted > finest.density * 1.25) this.#sizes.push(this.#copy(this.#image, sharpest));
    const shown = this.#sizes.find((size) => size.density >= wanted) ?? this.#sizes.at(-1);
    for (const size of this.#sizes) size.canvas.hidden = size !== shown;
  }

  /** @param {URL} url */
  async #paint(url) {
    await new Promise((onload, onerror) => Object.assign(this.#image, { onload, onerror, src: url.href }));
    this.#sizes.push(this.#copy(this.#image, this.#atMost(devicePixelRatio)));
    for (const _ of [1, 2]) this.#sizes.unshift(this.#copy(this.#sizes[0].canvas, this.#sizes[0].density / 2));
    this.sharpen();
  }

  /** @param {number} density */
  #atMost = (density) => Math.min(density, Math.sqrt(MAX_PIXELS / (this.#layout.width * this.#layout.height)));

  /** @param {CanvasImageSource} source @param {number} density pixels to each of the picture's units */
  #copy(source, density) {
    const [width, height] = [this.#layout.width, this.#layout.height].map((side) => Math.floor(side * density));
    const canvas = html("canvas", { width, height });
    canvas.getContext("2d")?.drawImage(source, 0, 0, width, height);
    canvas.style.width = `${this.#layout.width}px`;
    canvas.style.height = `${this.#layout.height}px`;
    this.#element.append(canvas);
    return { density, canvas };
  }
}
