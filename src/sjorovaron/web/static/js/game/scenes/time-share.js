// Other pirates' plain moves are shown briskly, so that there is time for what matters.

const BRISK = 0.55;
/** While there is nothing to do but lie and watch. */
const SITTING_OUT = 0.35;

/** A shot is among these, hit or miss, so that its speed does not tell which. The wound has its own event. */
const PLAIN = [
  ...["boat_picked", "turn_began", "called", "die_thrown", "walked", "throw_lost", "waited", "crossed", "climbed"],
  ...["floated", "fired", "sat_out", "got_up"],
];

/** The share of its usual time that an event gets. It follows from what everybody knows.
 * @param {Api.GameEvent} event @param {number[]} yours the seats at this screen @param {Api.GameState} state */
export function timeShare(event, yours, { pirates, casting_off: castingOff }) {
  const ours = (/** @type {number | null} */ seat) => seat !== null && yours.includes(seat);
  const idle = (/** @type {number} */ seat) => pirates[seat].wounded !== null || pirates[seat].out;
  const seat = "seat" in event ? event.seat : null;
  if (event.type === "sat_out") return SITTING_OUT;
  const target = "target" in event ? event.target : null;
  // A shot at one who is casting off may decide the game.
  if (!PLAIN.includes(event.type) || ours(target) || (target !== null && target === castingOff)) return 1;
  if (ours(seat) && event.type !== "turn_began") return 1;
  return yours.length && yours.every(idle) ? SITTING_OUT : BRISK;
}
