// Runs a game on the screen: animates the host's news in order, and then offers the next choice.

import { byId, onClick } from "../lib/dom.js";
import { isOn, pace, watchPreferences } from "../lib/preferences.js";
import { GUARDS } from "../lib/press-filter.js";
import { guardNew } from "../lib/presses.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { drawDice } from "./display/dice.js";
import { drawGrudge } from "./display/grudge.js";
import { Logbook } from "./display/logbook.js";
import { announce } from "./display/notices.js";
import { drawPirateCards } from "./display/pirate-cards.js";
import { drawPirateList } from "./display/pirate-list.js";
import { drawPosition } from "./display/position.js";
import { drawHelp } from "./help.js";
import { Players } from "./players.js";
import { readAloud } from "./read-aloud.js";
import { showEnding } from "./scenes/ending.js";
import { animateEvent } from "./scenes/event-animations.js";
import { timeShare } from "./scenes/time-share.js";
import { offerMaps, openMap } from "./scenes/treasure-map.js";
import { setActionBar } from "./turn/action-bar.js";
import { AvailableActions } from "./turn/available-actions.js";
import { listChoices } from "./turn/choice-list.js";
import { unaskedThrow } from "./turn/only-throw.js";
import { explainChoices, explainEvent, parrotSays } from "./turn/rule-tips.js";

/** @import { ActionBar } from "./turn/action-bar.js" */

/** Events that are seen in the new state itself, so it is drawn before them. */
const SHOWN_IN_STATE = ["boat_picked", "turn_began", "wounded", "sat_out", "learned_site", "casting_off"];

/** An answer that comes sooner than this needs no sign. */
const SENDING_MS = 300;

/** @type {Call} */
const SKIP = { verb: "skip", label: t("table.skip"), icon: "skip", look: "", aside: true, press: () => pace.skip() };

/** Whether two reports offer this screen the same choices.
 * @param {Api.Report} one @param {Api.Report} other */
const alike = (one, other) =>
  one.version === other.version &&
  one.stage === other.stage &&
  one.choices.length === other.choices.length &&
  String(one.yours) === String(other.yours);

/** @typedef {Api.News & { report: Api.Report }} GameNews */
/**
 * @typedef {object} Session Where the game is played: at a table on the server, or in the tutorial.
 * @property {(report: Api.Report, action: string) => void} play
 * @property {() => { words: string, wanted: string }} [lesson] in place of the explanations
 * @property {(seat: number) => ActionBar | undefined} [waiting] what to say while the game waits for another's move
 * @property {() => void} [withdrawn] the choices that were offered are gone
 * @property {() => void} [shown] one more event of the story has been acted out
 * @property {(report: Api.Report) => void} [settled] all up to this report has been shown
 */

export class GameController {
  /** @type {AvailableActions | null} */
  offer = null;
  /** How long the story was when an event was last acted out in sight. */
  watched = 0;
  /** @type {GameNews[]} */
  #queue = [];
  #playing = false;
  /** @type {Api.GameEvent[]} */
  #story = [];
  /** @type {Cell | null} The site, while this screen may show it. */
  #site = null;
  /** @type {number | null} One of ours who has just got the whole map. */
  #mapReader = null;
  /** @type {number | undefined} The seat that was last offered a choice. */
  #chooser;
  /** The version at which the page last threw by itself. If that is refused, it does not try again. */
  #thrownAt = -1;
  #unanswered = 0;
  #session;

  /** @param {Board} board @param {Api.Report} report @param {Session} session */
  constructor(board, report, session) {
    this.players = new Players(report);
    this.board = board;
    this.logbook = new Logbook(this.players, this.board.grid);
    this.report = report;
    this.#session = session;
    drawHelp(report.rules, report.seats.length);
    onClick("open-pirate-list", () => drawPirateList(board.grid, this.players, this.report.state));
    this.players.addEventListener("unshared", () => this.settle());
    watchPreferences(() => this.offer && this.#throwUnasked());
  }

  /** The events that this page has been told of. */
  get story() {
    return this.#story;
  }

  /** @param {GameNews} news */
  async receive(news) {
    const before = this.report;
    this.report = news.report;
    this.players.update(news.report);
    if (news.story && this.#playing && news.report.version === before.version) return;
    if (!this.#playing && !news.steps?.length && alike(before, news.report) && (this.offer || !news.story)) {
      // At most a name has changed, and that must not clear a half-made choice.
      drawPirateCards(this.board, this.players, news.report.state);
      return this.refresh();
    }
    this.#queue.push(news);
    if (news.story) pace.skip();
    if (this.#playing) return;

    clearTimeout(this.#unanswered);
    this.#playing = true;
    try {
      this.#withdraw();
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        if (next.story) this.#reload(next.story, next.report);
        for (const step of next.steps ?? []) await this.#animateStep(step);
      }
    } finally {
      this.#playing = false;
      this.settle();
    }
  }

  /** Draws all from the latest report, and offers what it holds. */
  settle() {
    if (this.#playing) return;
    const { board, players, report } = this;
    const { state } = report;
    clearTimeout(this.#unanswered);
    this.#site = state.phase === "hunt" && (report.site_is_public || !players.shared) ? report.site : null;
    this.#draw(state);
    offerMaps(board, players, report);
    // A skip lasts through the bots' turns, though they come in one by one.
    if (state.ending || !players.seats[state.turn].bot) pace.stopSkipping();
    if (this.#mapReader !== null && report.site && state.phase === "hunt")
      openMap(board, players, this.#mapReader, report.site);
    this.#mapReader = null;
    if (report.choices.length) {
      if (!this.#throwUnasked()) this.#makeOffer();
    } else if (state.ending) {
      parrotSays("");
      showEnding(players, state, this.#story);
    } else {
      this.#watch(state.turn);
      const { at } = state.pirates[state.turn];
      board.camera.follow(at ? [board.grid.centre(at)] : board.grid.playable);
    }
    byId("screen").dataset.version = String(report.version);
    this.#session.settled?.(report);
    readAloud(report);
  }

  /** Asks the session anew what to say while the game waits for somebody else. */
  refresh() {
    const { choices, state } = this.report;
    if (!this.#playing && !choices.length && !state.ending) this.#watch(state.turn);
  }

  #makeOffer() {
    const { players, board, report } = this;
    const lesson = this.#session.lesson?.();
    this.logbook.recap();
    if (lesson) parrotSays(lesson.words);
    else explainChoices(report);
    this.offer = new AvailableActions(report, { players, board, site: this.#site, wanted: lesson?.wanted }, (action) =>
      this.#play(action),
    );
    this.offer.show();
    const handedOver = (this.#chooser ?? report.state.turn) !== report.state.turn;
    this.#chooser = report.state.turn;
    guardNew([byId("action-bar"), byId("board")], handedOver ? "strict" : "usual");
    if (handedOver && pace.moving) byId("calls").animate([{ opacity: 0.2 }, {}], GUARDS.strict.unseen);
  }

  /** Returns whether it did. */
  #throwUnasked() {
    const { report } = this;
    const only = unaskedThrow(report);
    if (!only || !isOn("auto_throw") || this.#session.lesson || this.#thrownAt === report.version) return false;
    this.#thrownAt = report.version;
    this.#withdraw();
    this.#watch(report.state.turn, []);
    this.#send(report, only.action);
    return true;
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
      parrotSays("");
      this.#withdraw();
      setActionBar({});
    }
    this.#send(report, action);
  }

  /** @param {Api.Report} report @param {string} action */
  #send(report, action) {
    clearTimeout(this.#unanswered);
    this.#unanswered = setTimeout(() => {
      if (this.#playing || !alike(report, this.report)) return;
      setActionBar({ note: t("prompt.sending") });
      announce(t("prompt.sending"));
    }, SENDING_MS);
    this.#session.play(report, action);
  }

  #withdraw() {
    this.offer = null;
    this.board.marks.set([]);
    this.board.marks.setDanger([]);
    listChoices(this.board, []);
    delete byId("screen").dataset.version;
    this.#session.withdrawn?.();
  }

  /** @param {Api.GameEvent[]} story @param {Api.Report} report */
  #reload(story, report) {
    this.logbook = new Logbook(this.players, this.board.grid);
    this.#story = [...story];
    this.watched = 0;
    for (const event of story) this.logbook.write(event);
    drawDice(story);
    this.board.effects.clearTrails();
    this.#site = null;
    this.#draw(report.state);
    pace.stopSkipping();
  }

  /** @param {Api.StepShown} step */
  async #animateStep({ events, state }) {
    const { players } = this;
    if (!byId("calls").childElementCount || byId("action-bar").classList.contains("yours")) this.#watch();
    for (const event of events) {
      if (event.type === "turn_began") this.logbook.extra = event.extra;
      if (SHOWN_IN_STATE.includes(event.type)) this.#draw(state);
      if (event.type === "turn_began" || event.type === "boat_picked") this.#watch(event.seat);
      if (event.type === "learned_site" && players.yours.includes(event.seat)) this.#mapReader = event.seat;
      // A learner needs time for every move.
      pace.share = this.#session.lesson ? 1 : timeShare(event, players.yours, state);
      await animateEvent(event, this.board, players, state);
      pace.share = 1;
      this.#story.push(event);
      if (!document.hidden) this.watched = this.#story.length;
      announce(this.logbook.write(event));
      if (!this.#session.lesson) explainEvent(event, players);
      this.#session.shown?.();
    }
    if (!state.ending) this.#draw(state);
  }

  /** @param {number} [seat] whose turn it has become */
  #watch(seat, calls = [SKIP]) {
    const { players, report } = this;
    const awaited = seat === report.state.turn && !report.choices.length && !report.state.ending;
    const whose = (/** @type {number} */ turn) =>
      players.isYou(turn) ? t("prompt.yours") : t("prompt.theirs", { name: players.name(turn) });
    setActionBar({
      title: seat === undefined ? undefined : whose(seat),
      note: players.yours.length ? "" : t("prompt.watching"),
      calls,
      ...(awaited && this.#session.waiting?.(seat)),
    });
  }

  /** @param {Api.GameState} state */
  #draw(state) {
    drawPosition(this.board, this.players, state, state.phase === "hunt" ? this.#site : null, this.logbook.extra);
    drawGrudge(this.players, state, this.#story);
  }
}
