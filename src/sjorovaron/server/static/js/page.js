// What every page has: the data that the server put in it, the language switch, and buttons for dialogs.

import { byId, find } from "./dom.js";

export const data = JSON.parse(byId("page-data").textContent ?? "");
export const language = document.documentElement.lang;

/** An address on our server, under whatever path it is served.
 * @param {string} path */
export const address = (path) => new URL(`${document.body.dataset.root}${path}`, location.href);

byId("language").addEventListener("click", () => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP
  document.cookie = `${data.languageCookie}=${byId("language").lang}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
});

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => find(`#${opener.getAttribute("data-opens")}`, HTMLDialogElement).showModal());
}
