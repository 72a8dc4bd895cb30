// Keeps the screen from going dark. Over plain HTTP there is no wake lock, and a low battery refuses it.

/** A lock ends when the page is hidden. Safari grants a page its first one only just after a click or a key.
 * @param {() => void} needsAPress is called if the first try is refused */
export function keepScreenAwake(needsAPress) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  async function request() {
    if (!document.hidden && (!lock || lock.released)) lock = await navigator.wakeLock?.request("screen");
  }
  request().catch(needsAPress);
  for (const type of ["visibilitychange", "pointerup", "keydown"])
    document.addEventListener(type, () => request().catch(() => {}), { capture: true });
}
