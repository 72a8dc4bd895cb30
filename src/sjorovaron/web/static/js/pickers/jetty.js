// The jetty, where those who are coming stand in colour.

/** @param {string[]} pirates */
export function showOnJetty(pirates) {
  for (const figure of document.querySelectorAll(".jetty .figure")) {
    figure.classList.toggle("aboard", pirates.includes(figure.getAttribute("data-pirate") ?? ""));
  }
}
