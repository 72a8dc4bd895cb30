// The games that bots have played on a draft, fetched a few at a time.

/** @typedef {(draft: Draft, played: number, signal: AbortSignal) => Promise<Api.Trial>} AskForGames */

/** All that bears on how the games go. Names and landmarks do not.
 * @param {Draft} draft */
function layoutOf({ terrain, currents, jetty, launch, mortar, boats, sites, crossings }) {
  const ways = crossings.map(({ kind, ends, fall }) => [kind, ends, fall]);
  return JSON.stringify([terrain, currents, jetty, launch, mortar, boats, sites.map(({ cell }) => cell), ways]);
}

export class Trial {
  /** @type {Api.TrialGame[]} */
  games = [];
  /** The host tells it with the first games.
   * @type {number | null} */
  total = null;
  /** @type {AbortController | null} */
  #run = null;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  get running() {
    return this.#run !== null;
  }

  get complete() {
    return this.games.length === this.total;
  }

  /** Whether its games are true of that draft.
   * @param {Draft} draft */
  fits = (draft) => layoutOf(draft) === layoutOf(this.draft);

  /** Goes on from the games that it has, until it is complete or stopped. They are kept if a request fails.
   * @param {AskForGames} ask @param {() => void} onProgress called at the start too */
  async run(ask, onProgress) {
    const run = new AbortController();
    this.#run = run;
    try {
      while (!this.complete) {
        onProgress();
        const { games, total } = await ask(this.draft, this.games.length, run.signal);
        if (run.signal.aborted) return;
        this.games.push(...games);
        this.total = total;
      }
    } catch (error) {
      if (!run.signal.aborted) throw error;
    } finally {
      if (this.#run === run) this.#run = null;
    }
  }

  stop() {
    this.#run?.abort();
    this.#run = null;
  }
}
