// All waiting and moving goes through here, so that it follows the chosen speed and can be skipped.

import { chosen } from "./preferences.js";

/** @type {Record<string, number>} */
const PACES = { calm: 1.6, usual: 1, fast: 0.45, instant: 0 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let hurried = false;
/** @type {Set<() => void>} */
const waiting = new Set();

/** @param {number} ms */
const stretched = (ms) => (hurried || document.hidden ? 0 : ms * PACES[chosen("pace")]);

/** Whether anybody is following the game just now, at a pace at which things take time. */
export const watched = () => stretched(1) > 0;

/** Whether anything should be seen to move just now. */
export const moving = () => watched() && !reducedMotion.matches;

/** Cuts short all that is under way, and all that follows until `relax`. */
export function hurry() {
  hurried = true;
  for (const finish of waiting) finish();
}

export function relax() {
  hurried = false;
}

/** @param {number} ms @returns {Promise<void>} */
export async function pause(ms) {
  if (!stretched(ms)) return;
  await new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      waiting.delete(finish);
      resolve(undefined);
    };
    const timer = setTimeout(finish, stretched(ms));
    waiting.add(finish);
  });
}

/** With reduced motion it takes as long, so that a move can still be followed, but nothing moves.
 * @param {Element} element @param {Keyframe[]} frames @param {number} ms */
export async function animate(element, frames, ms, easing = "ease-in-out") {
  const animation = moving() ? element.animate(frames, { duration: stretched(ms), easing, fill: "both" }) : null;
  await pause(ms);
  animation?.cancel();
}
