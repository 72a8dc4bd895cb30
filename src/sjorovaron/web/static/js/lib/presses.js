// A press acts once, for whoever made it. This stands before every button, link and mark on the page, for keys, mouse
// and finger alike, so no listener needs a guard of its own. A page only has to import it.

import { GUARDS, PressFilter } from "./press-filter.js";

const CONTROLS = "button, a, input, select, textarea, summary, [data-cell]";
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** @type {PressFilter<Element>} */
const filter = new PressFilter();
/** @type {{ control: Element, words: string | null, place: Point | string } | null} The last press that was taken. */
let last = null;

/** For what appears or changes its meaning where somebody may be about to press. A dialog needs no such call.
 * @param {Element[]} elements @param {keyof typeof GUARDS} guard */
export function guardNew(elements, guard = "usual") {
  for (const element of elements) filter.appeared(element, performance.now(), GUARDS[guard]);
}

/** @param {Element} target */
const controlAt = (target) => target.closest("label")?.control ?? target.closest(CONTROLS) ?? target;

/** A button with other words is another button.
 * @param {Element} control */
const wordsOf = (control) => (control.matches("button") ? control.textContent : null);

/** @param {Element} target of the press that is being judged */
function isReplaced(target) {
  if (!last) return true;
  const there = controlAt((Array.isArray(last.place) && document.elementFromPoint(...last.place)) || target);
  return there !== last.control || wordsOf(there) !== last.words;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event @param {Element} target @param {Point | string} place */
function judge(event, target, place) {
  const control = controlAt(target);
  const free = !control.matches("[aria-busy=true]");
  const landsOn = (/** @type {Element} */ thing) => thing.contains(target);
  if (free && filter.takes({ time: event.timeStamp, place }, landsOn, () => isReplaced(target))) {
    last = { control, words: wordsOf(control), place };
    return;
  }
  drop(event);
  // It blinks, to show that the press was noticed and should be made again.
  if (control.matches(CONTROLS)) control.animate([{ opacity: 0.4 }, {}], 300);
}

// Enter, Space and a screen reader make clicks too, with no count.
addEventListener(
  "click",
  (event) => {
    if (event.isTrusted && event.target instanceof Element)
      judge(event, event.target, event.detail ? [event.clientX, event.clientY] : "Enter");
  },
  { capture: true },
);

addEventListener(
  "keydown",
  (event) => {
    const { key, target, repeat } = event;
    if (!(target instanceof Element) || MODIFIERS.includes(key)) return;
    const presses = key === "Enter" || key === "Escape" || (key === " " && target.matches("button"));
    if (!presses) filter.movedOn();
    else if (repeat) drop(event);
    // Esc skips ahead, and a second must not close the dialog that comes of it.
    else if (key === "Escape") judge(event, target, key);
  },
  { capture: true },
);

new MutationObserver((changes) =>
  guardNew(changes.flatMap(({ target }) => (target instanceof HTMLDialogElement && target.open ? [target] : []))),
).observe(document, { subtree: true, attributeFilter: ["open"] });
