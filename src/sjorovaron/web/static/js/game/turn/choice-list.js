// The marked cells as a list, for the keyboard and for screen readers. It is one stop for Tab; arrows move in it.

import { distance } from "../../board/geometry.js";
import { button, byId, html } from "../../lib/dom.js";

/** @import { Mark } from "../../board/marks.js" */

/** @param {Board} board @param {Mark[]} marks the first gets the focus */
export function listChoices(board, marks) {
  const reading = [...marks].sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const buttons = marks.map((mark, n) => {
    const node = button({ tabindex: n ? -1 : 0, "data-cell": mark.cell }, () => mark.press(true), mark.label);
    node.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === node ? 0 : -1;
      board.camera.show([mark.at]);
      board.marks.pick(mark);
    });
    node.addEventListener("keydown", (event) => {
      const next = neighbour(reading, mark, event.key);
      if (!next) return;
      event.preventDefault();
      event.stopPropagation();
      buttons[marks.indexOf(next)].focus();
    });
    return node;
  });
  byId("choices").replaceChildren(...buttons.map((node) => html("li", {}, node)));
  byId("choices").hidden = !marks.length;
}

/** Left and right go as one reads, so they come to every cell. Up and down go to the nearest that way.
 * @param {Mark[]} reading @param {Mark} from @param {string} key */
export function neighbour(reading, from, key) {
  const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (along) return reading.at((reading.indexOf(from) + along) % reading.length);
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!down) return undefined;
  const beyond = reading.filter((mark) => (mark.at[1] - from.at[1]) * down > 1);
  return beyond.sort((a, b) => distance(a.at, from.at) - distance(b.at, from.at))[0] ?? from;
}
