// A static site's first page: it leads on to the language that the reader has switched to, or else the browser's.

import { recall } from "../lib/local-storage.js";

const offered = document.body.dataset.languages?.split(" ") ?? [];
const withoutRegion = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();

/** For "pt-PT": that very language, or else "pt", or else another region's.
 * @param {string} tag */
const nearest = (tag) =>
  offered.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
  offered.find((language) => language === withoutRegion(tag)) ??
  offered.find((language) => withoutRegion(language) === withoutRegion(tag));

const wanted = [recall("language") ?? "", ...navigator.languages].map(nearest).find(Boolean);
location.replace(`${wanted ?? "en"}/`);
