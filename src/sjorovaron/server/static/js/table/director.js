// Plays what the server tells, in order and at a pace that can be followed, and then offers the next choice.

import { camera } from "../board/camera.js";
import { centre, chart, playable } from "../board/chart.js";
import { sweepTrails } from "../board/effects.js";
import { setMarks } from "../board/marks.js";
import { Pieces } from "../board/pieces.js";
import { setPointers } from "../board/pointers.js";
import { byId, picture, portrait } from "../dom.js";
import { hurry, relax } from "../tempo.js";
import { t } from "../words.js";
import { Company } from "./company.js";
import { drawCrew } from "./crew.js";
import { layOutDice, showDie, showShotDie } from "./dice.js";
import { showEnding } from "./ending.js";
import { setHelm } from "./helm.js";
import { Logbook } from "./logbook.js";
import { offerMaps, openMap } from "./map.js";
import { Offer } from "./offer.js";
import { actOut } from "./scenes.js";

/** Events that are seen in the new state itself, so it is drawn before them. */
const AFTERMATH = ["boat_picked", "turn_began", "wounded", "sat_out", "learned_site", "casting_off"];

export class Director {
  /** @type {Offer | null} */
  offer = null;
  /** @type {News[]} */
  #queue = [];
  #playing = false;
  /** @type {Cell | null} The site, while this screen may show it. */
  #site = null;
  /** @type {number | null} One of ours who has just laid the map together. */
  #reader = null;
  #tokens;
  #play;

  /** @param {TableReport} report @param {string[]} tokens @param {(report: TableReport, choice: Choice) => void} play */
  constructor(report, tokens, play) {
    this.company = new Company(report);
    this.pieces = new Pieces(report.seats);
    this.logbook = new Logbook(this.company);
    this.report = report;
    this.#tokens = tokens;
    this.#play = play;
  }

  /** @param {News} news */
  async hear(news) {
    const nothingNew = news.story && this.#playing && news.report.version === this.report.version;
    if (nothingNew) return;
    this.report = news.report;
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
    const { company, pieces, report } = this;
    const { state } = report;
    this.#site = state.phase === "hunt" && (report.site_is_public || !company.shared) ? report.site : null;
    this.#draw(state);
    offerMaps(company, report);
    if (report.choices.length) {
      this.offer = new Offer(report, { company, pieces, site: this.#site, extra: this.logbook.extra }, (choice) => {
        this.#withdraw();
        setHelm({ title: byId("prompt").textContent ?? "" });
        this.#play(report, choice);
      });
      this.offer.show();
    } else if (state.ending) {
      showEnding(company, report, this.#tokens);
    } else {
      this.#watch(state);
      const { at } = state.pirates[state.turn];
      camera.follow(at ? [centre(at)] : playable);
    }
    if (this.#reader !== null && report.site && state.phase === "hunt") openMap(company, this.#reader, report.site);
    this.#reader = null;
    // A skip lasts through the bots' turns, though they come in one by one.
    if (state.ending || !company.seats[state.turn].bot) relax();
    byId("table").dataset.version = String(report.version);
  }

  #withdraw() {
    this.offer = null;
    setMarks([]);
    delete byId("table").dataset.version;
  }

  /** @param {GameEvent[]} story @param {TableReport} report */
  #retell(story, report) {
    this.company = new Company(report);
    this.logbook = new Logbook(this.company);
    layOutDice();
    sweepTrails();
    for (const event of story) this.logbook.write(event);
    const throws = ["die_thrown", "fired"].map((type) => story.findLastIndex((event) => event.type === type));
    for (const event of throws.sort((a, b) => a - b).map((index) => story[index])) {
      if (event?.type === "die_thrown") showDie(event.pips);
      if (event?.type === "fired") showShotDie(event.hit);
    }
    this.#draw(report.state);
    relax();
  }

  /** @param {Step} step */
  async #perform({ events, state }) {
    if (!byId("calls").childElementCount || byId("helm").classList.contains("yours")) this.#offerSkip();
    for (const event of events) {
      if (AFTERMATH.includes(event.type)) this.#draw(state);
      if (event.type === "turn_began" || event.type === "boat_picked") this.#watch({ ...state, turn: event.seat });
      if (event.type === "learned_site" && this.company.yours.includes(event.seat)) this.#reader = event.seat;
      await actOut(event, this.pieces, this.company, state);
      this.logbook.write(event);
    }
    if (!state.ending) this.#draw(state);
  }

  /** @param {State} state */
  #watch({ turn }) {
    const { company } = this;
    const title = company.isYou(turn) ? t("prompt.yours") : t("prompt.theirs", { name: company.name(turn) });
    this.#offerSkip(title);
  }

  #offerSkip(title = byId("prompt").textContent ?? "") {
    const skip = { verb: "skip", label: t("table.skip"), icon: "skip", look: /** @type {const} */ (""), press: hurry };
    setHelm({ title, note: this.company.yours.length ? "" : t("prompt.watching"), calls: [skip] });
  }

  /** @param {State} state */
  #draw(state) {
    const site = state.phase === "hunt" ? this.#site : null;
    this.pieces.draw(state, site);
    drawCrew(this.company, state);
    const chest = state.chest === "raft" && state.rider === null ? state.raft : String(state.chest);
    const thing = (/** @type {Cell} */ cell, /** @type {string} */ name, /** @type {number} */ size) => ({
      at: centre(cell),
      label: t(`table.show_${name}`),
      face: picture(name, size, size),
    });
    setPointers([
      ...(site ? [thing(site, "cross", 40)] : []),
      ...(chest in chart.cells ? [thing(chest, "chest", 26)] : []),
      ...Object.keys(state.washed_up).map((cell) => thing(cell, "piece", 22)),
      ...state.pirates.flatMap(({ at }, seat) => {
        const label = t("table.show", { whom: this.company.name(seat) });
        return at ? [{ at: centre(at), label, face: portrait(this.company.pirate(seat)) }] : [];
      }),
    ]);
  }
}
