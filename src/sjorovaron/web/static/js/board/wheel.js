// How much a turn of the wheel zooms.

import { clamp } from "./geometry.js";

/** Firefox counts lines; a pinch on a touchpad comes as small turns of the wheel with Ctrl.
 * @param {WheelEvent} event */
export function wheelFactor({ deltaY, deltaMode, ctrlKey }) {
  const pixels = deltaY * (deltaMode ? 30 : 1) * (ctrlKey ? 5 : 1);
  return 2 ** (-clamp(pixels, -200, 200) / 450);
}
