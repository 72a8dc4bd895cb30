// Reads a photo into a canvas, and keeps it for this tab. It is never sent anywhere.

import { html } from "../../lib/dom.js";
import { recall, remember } from "../../lib/local-storage.js";

const LONGEST_SIDE = 1600; // enough for 64 cells across, and small enough to keep

/** Null unless it is a picture that the browser can read.
 * @param {Blob} file */
export async function canvasOf(file) {
  const image = html("img", { src: URL.createObjectURL(file) });
  const read = await image.decode().then(
    () => image.naturalWidth > 0,
    () => false,
  );
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = read ? html("canvas", { width, height }) : null;
  canvas?.getContext("2d")?.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return canvas;
}

/** @param {HTMLCanvasElement | null} canvas */
export function keepPhoto(canvas) {
  remember("photo", null, "sessionStorage"); // or the old one would stay if the new one does not fit
  if (canvas) remember("photo", canvas.toDataURL("image/jpeg", 0.85).split(",")[1], "sessionStorage");
}

export async function keptPhoto() {
  const kept = recall("photo", "sessionStorage");
  return kept ? canvasOf(new Blob([Uint8Array.from(atob(kept), (byte) => byte.charCodeAt(0))])) : null;
}
