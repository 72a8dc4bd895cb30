// The control that changes the page's language.

import { byId } from "../dom.js";

/** @param {string} cookie the name of the cookie that the server reads */
export function enableLanguageSwitch(cookie) {
  byId("language").addEventListener("click", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP
    document.cookie = `${cookie}=${byId("language").lang}; path=/; max-age=31536000; samesite=lax`;
    location.reload();
  });
}
