// A strip with a sentence about a seat, and the buttons that go with it.

import { button, html, portrait, redraw } from "../lib/dom.js";
import { guardNew } from "../lib/presses.js";

/** @typedef {{ verb: string, label: string, pirate?: string, primary?: boolean, press: () => void }} StatusButton */
/** @typedef {{ words: string, buttons: StatusButton[], weighty?: boolean }} Status `weighty`: a press cannot be undone */

/** @param {HTMLElement} strip @param {Status | null} status @param {(words: string) => void} [announce] */
export function drawStatus(strip, status, announce) {
  strip.hidden = !status;
  redraw(strip, status, () => {
    if (!status) return [];
    announce?.(status.words);
    const buttons = status.buttons.map(({ verb, label, pirate, primary, press }) => {
      const attributes = { class: primary ? "button primary" : "button", "data-verb": verb };
      return button(attributes, press, pirate && portrait(pirate), label);
    });
    guardNew(buttons, status.weighty ? "strict" : "usual");
    return [html("p", {}, status.words), html("div", {}, ...buttons)];
  });
}
