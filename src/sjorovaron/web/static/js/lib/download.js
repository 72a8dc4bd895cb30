// Hands the reader a file to save.

import { html } from "./dom.js";

const KEPT_MS = 60_000; // a browser may ask where to save before it reads the file

/** @param {Blob} content @param {string} name whatever a user has typed @param {string} suffix */
export function download(content, name, suffix) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: `${name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "island"}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
