// The painted island. It is drawn once, and after that only moved.

import { html } from "../lib/dom.js";
import { ambience } from "./ambience.js";

const MAX_PIXELS = 16e6; // the largest canvas that an iPhone will make

/** @typedef {{ density: number, canvas: HTMLCanvasElement }} Size */

export class Picture {
  #image = new Image();
  /** Several, since a large canvas that is shown small makes the thin lines glitter. The coarsest is first.
   * @type {Size[]} */
  #sizes = [];
  #sharpestIsAskedFor = false;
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
    if (wanted > finest.density * 1.25 && !this.#sharpestIsAskedFor) {
      this.#sharpestIsAskedFor = true;
      this.#copy(this.#image, sharpest).then((size) => this.#add(size));
    }
    const shown = this.#sizes.find((size) => size.density >= wanted) ?? this.#sizes.at(-1);
    for (const size of this.#sizes) size.canvas.hidden = size !== shown;
  }

  /** @param {URL} url */
  async #paint(url) {
    await new Promise((onload, onerror) => Object.assign(this.#image, { onload, onerror, src: url.href }));
    const sizes = [await this.#copy(this.#image, this.#atMost(devicePixelRatio))];
    for (const _ of [1, 2]) sizes.unshift(await this.#copy(sizes[0].canvas, sizes[0].density / 2));
    this.#add(...sizes);
  }

  /** @param {number} density */
  #atMost = (density) => Math.min(density, Math.sqrt(MAX_PIXELS / (this.#layout.width * this.#layout.height)));

  /** @param {CanvasImageSource} source @param {number} density pixels to each of the picture's units */
  async #copy(source, density) {
    const [width, height] = [this.#layout.width, this.#layout.height].map((side) => Math.floor(side * density));
    const [drawn, canvas] = [1, 2].map(() => html("canvas", { width, height }));
    drawn.getContext("2d")?.drawImage(source, 0, 0, width, height);
    // Without a graphics card, Chromium copies a "2d" canvas anew for every frame, but not a bitmap.
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(await createImageBitmap(drawn));
    drawn.width = 0; // frees its memory at once, which an iPhone is short of
    canvas.style.width = `${this.#layout.width}px`;
    canvas.style.height = `${this.#layout.height}px`;
    return { density, canvas };
  }

  /** @param {Size[]} sizes finer than those that are there, the coarsest first */
  #add(...sizes) {
    this.#sizes.push(...sizes);
    this.#element.append(...sizes.map((size) => size.canvas));
    this.sharpen();
  }
}
