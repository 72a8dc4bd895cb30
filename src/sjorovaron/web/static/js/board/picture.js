// The painted island and the names on it. The picture is drawn once, and after that only moved.

import { byId, find, html, svg } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { camera } from "./camera.js";
import { chart } from "./grid.js";

const MAX_PIXELS = 16e6; // the largest canvas that an iPhone will make

/** @type {HTMLCanvasElement | undefined} A small copy of the picture, once it is painted. */
export let miniature;

export async function paintIsland() {
  writeNames();
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.addEventListener("load", resolve);
    image.addEventListener("error", reject);
    image.src = address(chart.picture).href;
  });

  // Several sizes, since a large canvas that is shown small makes the thin lines glitter.
  const most = Math.sqrt(MAX_PIXELS / (chart.width * chart.height));
  const sizes = [copy(image, Math.min(devicePixelRatio, most))];
  for (const _ of [1, 2]) sizes.unshift(copy(sizes[0].canvas, sizes[0].density / 2));
  miniature = sizes[1].canvas;
  // The sharpest takes long to draw, and most games never come close enough to need it.
  const sharpest = Math.min(2 * devicePixelRatio, most);
  camera.watch(() => {
    const [wanted, finest] = [Math.min(camera.zoom * devicePixelRatio, sharpest), sizes[sizes.length - 1]];
    if (wanted > finest.density * 1.25) sizes.push(copy(image, sharpest));
    const shown = sizes.find((size) => size.density >= wanted) ?? sizes[sizes.length - 1];
    for (const size of sizes) size.canvas.hidden = size !== shown;
  });
}

/** @param {CanvasImageSource} source @param {number} density pixels to each of the picture's units */
function copy(source, density) {
  const [width, height] = [chart.width, chart.height].map((side) => Math.floor(side * density));
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(source, 0, 0, width, height);
  canvas.style.width = `${chart.width}px`;
  canvas.style.height = `${chart.height}px`;
  byId("picture").append(canvas);
  return { density, canvas };
}

async function writeNames() {
  await document.fonts.load("600 14px Vollkorn").catch(() => {}); // a ribbon is cut to its text's width
  for (const [cell, name] of Object.entries(chart.sites)) {
    const text = svg("text", { y: 4.5 }, name);
    const ribbon = svg("g", { class: "ribbon", transform: `translate(${chart.labels[cell]})` }, text);
    find("#names", SVGGElement).append(ribbon);
    const half = text.getComputedTextLength() / 2 + 10;
    ribbon.prepend(svg("path", { d: `M${-half}-9H${half}l-5 9 5 9H${-half}l5-9z` }));
  }
}
