// When a throw of the die is all that there is to do, it needs no button.

/** Those that are not called out, and aim at nothing. */
const PLAIN_THROWS = ["walk", "float", "sail", "drift"];

/** Where others may be looking, a knower's Dig is offered on all nine sites. This is that on a wrong one.
 * @param {Api.Report} report @param {Cell | null} site if this screen may show it */
export function seemsToDig({ refused, state }, site) {
  if (state.phase !== "hunt" || site) return undefined;
  return refused.find(({ verb, cause }) => verb === "dig" && cause === "nothing_to_dig_for");
}

/** @param {Api.Report} report @param {Cell | null} site if this screen may show it */
export function onlyThrow(report, site) {
  const [first, ...others] = report.choices;
  return PLAIN_THROWS.includes(first?.verb) && !others.length && !seemsToDig(report, site) ? first : undefined;
}

/** The throw that the page may make by itself. Every screen sees how soon it comes, so on a wrong site a knower
 * must be waited for just as on the right one. Nor does it take away the chance to undo.
 * @param {Api.Report} report */
export const unaskedThrow = (report) => (report.may_undo ? undefined : onlyThrow(report, null));
