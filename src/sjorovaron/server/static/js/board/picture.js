// The painted island and the names on it. The picture is drawn once, and after that only moved.

import { byId, find, html, svg } from "../dom.js";
import { address } from "../page.js";
import { camera } from "./camera.js";
import { chart } from "./chart.js";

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

  // Three sizes, since a large canvas that is shown small makes the thin lines glitter.
  const finest = Math.min(2 * devicePixelRatio, Math.sqrt(MAX_PIXELS / (chart.width * chart.height)));
  /** @type {CanvasImageSource} */
  let source = image;
  const sizes = [finest, finest / 2, finest / 4].map((density) => {
    const canvas = html("canvas", {
      width: Math.floor(chart.width * density),
      height: Math.floor(chart.height * density),
    });
    canvas.getContext("2d")?.drawImage(source, 0, 0, canvas.width, canvas.height);
    canvas.style.width = `${chart.width}px`;
    canvas.style.height = `${chart.height}px`;
    source = canvas;
    return { density, canvas };
  });
  miniature = sizes[2].canvas;
  byId("picture").replaceChildren(...sizes.map((size) => size.canvas));
  camera.watch(() => {
    const shown = sizes.findLast((size) => size.density >= camera.zoom * devicePixelRatio) ?? sizes[0];
    for (const size of sizes) size.canvas.hidden = size !== shown;
  });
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
