// What every page has: the data that the server put in it, the language switch, and buttons for dialogs.

import "./presses.js";
import { byId, find, html } from "./dom.js";
import { bareFragment } from "./pasted-links.js";

// Before any script reads it. The rest of the address has been repaired by the server.
const fragment = bareFragment(location.hash);
if (fragment !== location.hash) history.replaceState(null, "", location.pathname + location.search + fragment);

export const data = JSON.parse(byId("page-data").textContent ?? "");
export const language = document.documentElement.lang;

/** An address on our server, under whatever path it is served.
 * @param {string} path */
export const address = (path) => new URL(`${document.body.dataset.root}${path}`, location.href);

/** For what is fetched only when it is asked for. Resolves when the style is in force, or has failed.
 * @param {string} name */
export const fetchStyle = (name) =>
  new Promise((resolve) => {
    const sheet = html("link", { rel: "stylesheet", href: address(`static/css/${name}.css`).href });
    for (const type of ["load", "error"]) sheet.addEventListener(type, resolve);
    document.head.append(sheet);
  });

for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP
    document.cookie = `${data.languageCookie}=${button.getAttribute("lang")}; path=/; max-age=31536000; samesite=lax`;
    location.reload();
  });
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => find(`#${opener.getAttribute("data-opens")}`, HTMLDialogElement).showModal());
}
