// Plays what the server tells, in order and at a pace that can be followed, and then offers the next choice.

import { camera } from "../board/camera.js";
import { centre, playable } from "../board/chart.js";
import { setDanger } from "../board/danger.js";
import { sweepTrails } from "../board/effects.js";
import { setMarks } from "../board/marks.js";
import { Pieces } from "../board/pieces.js";
import { byId } from "../dom.js";
import { t } from "../lib/words.js";
import { sound } from "../sound.js";
import { hurry, relax } from "../tempo.js";
import { coach, explainChoices, explainEvent } from "./coach.js";
import { Company } from "./company.js";
import { drawCrew } from "./crew.js";
import { layOutDice } from "./dice.js";
import { showEnding } from "./ending.js";
import { announce, setHelm } from "./helm.js";
import { Logbook } from "./logbook.js";
import { offerMaps, openMap } from "./map.js";
import { flyPennant } from "./moments.js";
import { Offer } from "./offer.js";
import { drawRollCall } from "./roll-call.js";
import { actOut } from "./scenes.js";
import { pointOut } from "./sights.js";

/** @import { Call, Helm } from "./helm.js" */

/** Events that are seen in the new state itself, so it is drawn before them. */
const AFTERMATH = ["boat_picked", "turn_began", "wounded", "sat_out", "learned_site", "casting_off"];

/** @type {Call} */
const SKIP = { verb: "skip", label: t("table.skip"), icon: "skip", look: "", aside: true, press: hurry };

/** Whether the second report leaves this screen with just what the first gave it to do.
 * @param {TableReport} one @param {TableReport} other */
const alike = (one, other) =>
  one.version === other.version &&
  one.stage === other.stage &&
  one.choices.length === other.choices.length &&
  String(one.yours) === String(other.yours);

/**
 * @typedef {object} Host Where the game is played: at a table on the server, or in the tutorial.
 * @property {(report: TableReport, action: string) => void} play
 * @property {() => { words: string, wanted: string }} [lesson] in place of the explanations
 * @property {(seat: number) => Helm | undefined} [waiting] what the helm says while the game waits for another's move
 * @property {() => void} [withdrawn] the choices that were offered are gone
 * @property {(report: TableReport) => void} [settled] all up to this report has been shown
 */

export class Director {
  /** @type {Offer | null} */
  offer = null;
  /** @type {GameNews[]} */
  #queue = [];
  #playing = false;
  /** @type {GameEvent[]} */
  #story = [];
  /** @type {Cell | null} The site, while this screen may show it. */
  #site = null;
  /** @type {number | null} One of ours who has just laid the map together. */
  #reader = null;
  #host;

  /** @param {TableReport} report @param {Host} host */
  constructor(report, host) {
    this.company = new Company(report);
    this.pieces = new Pieces(report.seats);
    this.logbook = new Logbook(this.company);
    this.report = report;
    this.#host = host;
    byId("open-roll-call").addEventListener("click", () => drawRollCall(this.company, this.report.state));
  }

  /** The events that this page has been told of. */
  get story() {
    return this.#story;
  }

  /** @param {GameNews} news */
  async hear(news) {
    const before = this.report;
    this.report = news.report;
    this.company.update(news.report);
    if (news.story && this.#playing && news.report.version === before.version) return;
    if (!this.#playing && !news.steps?.length && alike(before, news.report) && (this.offer || !news.story)) {
      // At most a name has changed, and that must not take a half-made choice out of his hand.
      drawCrew(this.company, news.report.state);
      return this.refresh();
    }
    this.#queue.push(news);
    if (news.story) hurry();
    if (this.#playing) return;

    this.#playing = true;
    try {
      this.#withdraw();
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        if (next.story) this.#retell(next.story, next.report);
        for (const step of next.steps ?? []) await this.#perform(step);
      }
    } finally {
      this.#playing = false;
      this.settle();
    }
  }

  /** Draws all from the latest report, and offers what it holds. */
  settle() {
    if (this.#playing) return;
    const { company, report } = this;
    const { state } = report;
    this.#site = state.phase === "hunt" && (report.site_is_public || !company.shared) ? report.site : null;
    this.#draw(state);
    offerMaps(company, report);
    // A skip lasts through the bots' turns, though they come in one by one.
    if (state.ending || !company.seats[state.turn].bot) relax();
    if (this.#reader !== null && report.site && state.phase === "hunt") openMap(company, this.#reader, report.site);
    this.#reader = null;
    if (report.choices.length) {
      this.#makeOffer();
    } else if (state.ending) {
      coach("");
      showEnding(company, state, this.#story);
    } else {
      this.#watch(state.turn);
      const { at } = state.pirates[state.turn];
      camera.follow(at ? [centre(at)] : playable);
    }
    byId("table").dataset.version = String(report.version);
    this.#host.settled?.(report);
  }

  /** Asks the host anew what to say while the game waits for somebody else. */
  refresh() {
    const { choices, state } = this.report;
    if (!this.#playing && !choices.length && !state.ending) this.#watch(state.turn);
  }

  #makeOffer() {
    const { company, pieces, report } = this;
    const lesson = this.#host.lesson?.();
    this.logbook.recap();
    if (lesson) coach(lesson.words);
    else explainChoices(report);
    this.offer = new Offer(report, { company, pieces, site: this.#site, wanted: lesson?.wanted }, (action) =>
      this.#play(action),
    );
    this.offer.show();
  }

  /** The tap is answered in the very next frame, and only then is the offer cleared away.
   * @param {string} action */
  async #play(action) {
    const { report } = this;
    if (!this.offer) return;
    this.offer = null;
    byId("calls").classList.add("sent");
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    byId("calls").classList.remove("sent");
    sound("tap");
    // News may have come in the meantime; then the server refuses what is stale.
    if (!this.offer && alike(report, this.report)) {
      coach("");
      this.#withdraw();
      setHelm({});
    }
    this.#host.play(report, action);
  }

  #withdraw() {
    this.offer = null;
    setMarks([]);
    setDanger([]);
    delete byId("table").dataset.version;
    this.#host.withdrawn?.();
  }

  /** @param {GameEvent[]} story @param {TableReport} report */
  #retell(story, report) {
    this.logbook = new Logbook(this.company);
    this.#story = [...story];
    for (const event of story) this.logbook.write(event);
    layOutDice(story);
    sweepTrails();
    this.#site = null;
    this.#draw(report.state);
    relax();
  }

  /** @param {Step} step */
  async #perform({ events, state }) {
    const { company } = this;
    if (!byId("calls").childElementCount || byId("helm").classList.contains("yours")) this.#watch();
    for (const event of events) {
      if (event.type === "turn_began") this.logbook.extra = event.extra;
      if (AFTERMATH.includes(event.type)) this.#draw(state);
      if (event.type === "turn_began" || event.type === "boat_picked") this.#watch(event.seat);
      if (event.type === "learned_site" && company.yours.includes(event.seat)) this.#reader = event.seat;
      await actOut(event, this.pieces, company, state);
      this.#story.push(event);
      announce(this.logbook.write(event));
      if (!this.#host.lesson) explainEvent(event, company);
    }
    if (!state.ending) this.#draw(state);
  }

  /** @param {number} [seat] whose turn it has become */
  #watch(seat) {
    const { company, report } = this;
    const awaited = seat === report.state.turn && !report.choices.length && !report.state.ending;
    const whose = (/** @type {number} */ turn) =>
      company.isYou(turn) ? t("prompt.yours") : t("prompt.theirs", { name: company.name(turn) });
    setHelm({
      title: seat === undefined ? undefined : whose(seat),
      note: company.yours.length ? "" : t("prompt.watching"),
      calls: [SKIP],
      ...(awaited && this.#host.waiting?.(seat)),
    });
  }

  /** @param {State} state */
  #draw(state) {
    const site = state.phase === "hunt" ? this.#site : null;
    this.pieces.draw(state, site);
    drawCrew(this.company, state);
    flyPennant(this.company, state, this.logbook.extra);
    pointOut(this.company, state, site);
  }
}
