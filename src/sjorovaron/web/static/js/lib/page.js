// What every page has: the data that the server put in it, the language switch, and buttons for dialogs.

import "./presses.js";
import { byId, find, html } from "./dom.js";
import { remember } from "./local-storage.js";
import { fileOfPath, pathOfFile } from "./page-paths.js";
import { bareFragment } from "./pasted-links.js";

// Before any script reads it. The rest of the address has been repaired by the server.
const fragment = bareFragment(location.hash);
if (fragment !== location.hash) history.replaceState(null, "", location.pathname + location.search + fragment);

export const data = JSON.parse(byId("page-data").textContent ?? "");
export const language = document.documentElement.lang;

/** @type {StaticSite | undefined} Only where the games are hosted by the browser itself. */
export const staticSite = data.staticSite;

/** A style's, a script's or a picture's address, under whatever path it is served.
 * @param {string} path */
export const address = (path) => new URL(`${document.body.dataset.root}${path}`, location.href);

/** @param {string} path a page's, from the front page */
export const pageAddress = (path) => (staticSite ? new URL(fileOfPath(path), location.href) : address(path));

/** The path of this page. */
export const pagePath = ({ pathname, search, hash } = location) =>
  staticSite ? pathOfFile(location) : pathname.slice(address("").pathname.length) + search + hash;

/** For what is fetched only when it is asked for. Resolves when the style is in force, or has failed.
 * @param {string} name */
export const fetchStyle = (name) =>
  new Promise((resolve) => {
    const sheet = html("link", { rel: "stylesheet", href: address(`static/css/${name}.css`).href });
    for (const type of ["load", "error"]) sheet.addEventListener(type, resolve);
    document.head.append(sheet);
  });

/** @param {string} chosen */
function switchLanguage(chosen) {
  if (staticSite) {
    remember("language", chosen);
    return location.replace(new URL(`../${chosen}/${fileOfPath(pagePath())}`, location.href));
  }
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP
  document.cookie = `${data.languageCookie}=${chosen}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
}

for (const button of document.querySelectorAll("[data-language]"))
  button.addEventListener("click", () => switchLanguage(button.getAttribute("lang") ?? ""));

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => find(`#${opener.getAttribute("data-opens")}`, HTMLDialogElement).showModal());
}
