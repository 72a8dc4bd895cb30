// Two buttons never read the same.

/** A label for each item: its `plain` one, its `fuller` one if another has the same, and in the last resort a number.
 * @template Item @param {Item[]} items @param {(item: Item) => string} plain @param {(item: Item) => string} fuller */
export function distinctLabels(items, plain, fuller = plain) {
  /** @param {string[]} labels @param {(label: string, n: number) => string} reword */
  const rewordTwins = (labels, reword) =>
    labels.map((label, n) => (labels.indexOf(label) === labels.lastIndexOf(label) ? label : reword(label, n)));
  const worded = rewordTwins(items.map(plain), (_, n) => fuller(items[n]));
  const ordinal = (/** @type {number} */ n) => worded.slice(0, n + 1).filter((label) => label === worded[n]).length;
  return rewordTwins(worded, (label, n) => `${label} (${ordinal(n)})`);
}
