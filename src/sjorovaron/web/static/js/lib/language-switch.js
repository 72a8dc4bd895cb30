// The buttons that change the page's language.

/** @param {string} cookie the name of the cookie that the server reads */
export function enableLanguageSwitch(cookie) {
  for (const button of document.querySelectorAll("[data-language]")) {
    button.addEventListener("click", () => {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP
      document.cookie = `${cookie}=${button.getAttribute("lang")}; path=/; max-age=31536000; samesite=lax`;
      location.reload();
    });
  }
}
