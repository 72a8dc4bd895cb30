// Offers a seat its choices: as calls on the action bar, and as marks on the board.

import { above } from "../../board/geometry.js";
import { byId } from "../../lib/dom.js";
import { confirms } from "../../lib/preferences.js";
import { guardNew } from "../../lib/presses.js";
import { t } from "../../lib/words.js";
import { locationText } from "../display/directions.js";
import { notify } from "../display/notices.js";
import { setActionBar } from "./action-bar.js";
import { callsFor, isShot } from "./call-buttons.js";
import { listChoices } from "./choice-list.js";
import { Destinations } from "./destinations.js";
import { distinctLabels } from "./distinct-labels.js";
import { goal } from "./goal.js";
import { onlyThrow, seemsToDig } from "./only-throw.js";

/** @import { Mark } from "../../board/marks.js" */

const NO_GROUND = ["sea", "water", "lake", "sea_mark", "jungle", "rock", "chasm"];

export class AvailableActions {
  /**
   * @param {Api.Report} report
   * @param {{ players: Players, board: Board, site: Cell | null, wanted?: string }} screen
   *   `site` if this screen may show it, and `wanted` if a lesson asks for one action
   * @param {(action: string) => void} play
   */
  constructor(report, { players, board, site, wanted }, play) {
    this.report = report;
    this.players = players;
    this.board = board;
    this.grid = board.grid;
    this.site = site;
    this.wanted = wanted;
    this.play = play;
    this.state = report.state;
    this.here = this.state.pirates[this.state.turn].at;
    this.verb = report.choices[0].verb;
    /** The choice is between cells, and has no calls until one is picked. */
    this.ofCells = this.verb === "go" || this.verb === "boat";
    this.goal = this.here ? goal(this.grid, players, report, site) : { line: t("prompt.boat_note"), cells: [] };
    this.choices = report.choices.filter((choice) => this.ofCells || !wanted || choice.action === wanted);
    const only = onlyThrow(report, site);
    /** Throws the die, if that is all there is to do. */
    this.throws = only && (() => play(only.action));
  }

  show() {
    const marks = this.verb === "go" ? this.#destinations() : this.#marks();
    marks.sort((a, b) => Number(b.emphasis === "wanted") - Number(a.emphasis === "wanted"));
    this.board.marks.set(marks, this.players.pirate(this.state.turn));
    // Other choices have a call of their own on the action bar.
    listChoices(this.board, this.ofCells ? marks : []);
    if (this.verb === "go" && !this.wanted)
      for (const cell of this.goal.cells) this.board.marks.addArrow(this.grid.centre(cell));
    this.board.marks.setDanger(Object.keys(this.report.danger));
    this.#ask();
    notify("");
    // Where to start can only be judged from the whole island.
    const around = this.here ? [this.grid.centre(this.here)] : this.grid.playable;
    this.board.camera.show([...marks.map((mark) => mark.at), ...around]);
  }

  /** A tap on the board that hits no mark. One on a rival asks why there is no shot. Returns whether it throws the die.
   * @param {number} seat of the figure under it, or -1 */
  tap(seat) {
    if (!this.throws || (seat >= 0 && seat !== this.state.turn)) return false;
    this.throws();
    return true;
  }

  /** Why a tap on something unmarked does nothing, if there is more to say than what the cell is.
   * @param {Cell} cell @param {number} seat */
  explain(cell, seat) {
    this.board.marks.pick(null);
    this.#ask();
    const refused = this.report.refused.find((tried) =>
      tried.verb === "go" ? tried.cell === cell : tried.target === seat,
    );
    if (refused) return t(`cause.${refused.cause}`);
    if (this.verb !== "go" || NO_GROUND.includes(this.grid.layout.kinds[cell])) return "";
    return cell === this.here ? t("prompt.must_leave") : t("prompt.out_of_reach", { count: this.state.steps });
  }

  /** @param {Call[]} [calls] in place of the usual ones, while a mark is picked @param {string} [note] */
  #ask(calls, note) {
    const { players, state } = this;
    const name = players.name(state.turn);
    let title = players.shared ? t("prompt.yours_named", { name }) : t("prompt.yours");
    if (this.ofCells) {
      const prompt = this.verb === "go" ? t("prompt.steps", { count: state.steps }) : t("prompt.boat");
      title = players.shared ? t("prompt.named", { name, prompt }) : prompt;
    }
    const undo = this.report.may_undo ? () => this.play("undo") : undefined;
    setActionBar({
      title,
      note: note ?? this.#note(),
      calls: calls ?? this.#calls(),
      pirate: players.pirate(state.turn),
      undo,
      throws: this.throws,
    });
  }

  #note() {
    if (this.verb === "drift") return t("prompt.drift_note");
    if (!this.state.moved) return this.goal.line;
    const [shoots, pushes] = [this.choices.some(isShot), this.choices.some((choice) => choice.verb === "push")];
    return t(`prompt.after_${shoots && pushes ? "both" : shoots ? "shoot" : "push"}`);
  }

  /** @returns {Call[]} */
  #calls() {
    if (this.ofCells) {
      // Where a choice is to be confirmed, the button waits in its place.
      const waiting = { verb: "pick", label: t(`call.${this.verb}`) };
      return confirms(matchMedia("(pointer: coarse)").matches) ? [waiting] : [];
    }
    const calls = this.#callsFor(this.choices);
    const dig = seemsToDig(this.report, this.site);
    if (dig) calls.splice(1, 0, { ...this.#callsFor([dig])[0], press: () => notify(t(`cause.${dig.cause}`)) });
    return calls;
  }

  /** @param {Api.Choice[]} choices @returns {Call[]} */
  #callsFor(choices) {
    const calls = callsFor(choices, this.report, this.players, this.grid);
    return calls.map((call, n) => ({ ...call, press: () => this.play(choices[n].action) }));
  }

  #marks() {
    const placed = this.choices.filter((choice) => choice.cell);
    // Boats are not offered side by side, but confirmed one at a time.
    const calls = this.ofCells ? placed.flatMap((boat) => this.#callsFor([boat])) : this.#callsFor(placed);
    const labels = distinctLabels(
      [...placed.keys()],
      (n) => `${calls[n].label}: ${locationText(this.grid, placed[n].cell ?? "")}`,
    );
    return placed.map((choice, n) => this.#mark(choice, calls[n], labels[n]));
  }

  /** @param {Api.Choice} choice @param {Call} call @param {string} label */
  #mark(choice, call, label) {
    const { verb, target = null } = choice;
    const cell = choice.cell ?? "";
    const aimed = isShot(choice) && target !== null;
    const at = aimed ? this.board.pieces.figures[target].at : this.grid.centre(cell);
    const way = this.here ? [this.grid.centre(this.here), at] : [];
    /** @type {Mark} */
    const mark = {
      kind: aimed ? "target" : verb === "boat" ? "boat" : "leap",
      emphasis: choice.action === this.wanted ? "wanted" : "",
      cell,
      at,
      label,
      tip: call.label,
      way: aimed ? way.map((end) => above(end, 12)) : way,
      press: (sure) => (sure ? this.play(choice.action) : this.#hold(mark, [call])),
    };
    return mark;
  }

  /** @returns {Mark[]} */
  #destinations() {
    const destinations = new Destinations(this.report, this.players, this.grid, this.goal.cells);
    /** @param {Api.Choice[]} routes @returns {Call[]} */
    const between = (routes) => {
      const labels = destinations.routeLabels(routes);
      return routes.map((route, n) => ({
        ...this.#callsFor([route])[0],
        label: labels[n],
        detail: route.casts_off ? t("loot.casts_off") : "",
        look: route.takes?.length ? "primary" : "",
        point: () => this.board.marks.preview(destinations.preview(route)),
      }));
    };
    const all = destinations.all();
    const labels = destinations.cellLabels(all.map(([best]) => best));
    return all.map((routes, n) => {
      const [best] = routes;
      const cell = best.cell ?? "";
      const wanted = routes.some((route) => route.action === this.wanted);
      const prize =
        best.takes?.length || (this.goal.cells.includes(cell) && !this.state.pirates.some((p) => p.at === cell));
      /** @type {Mark} */
      const mark = {
        ...destinations.preview(best),
        emphasis: wanted ? "wanted" : prize && !this.wanted ? "prize" : "",
        cell,
        label: labels[n],
        press: (sure) => {
          if (routes.length > 1) this.#hold(mark, between(routes), t("prompt.routes"));
          else if (sure) this.play(best.action);
          else this.#hold(mark, this.#callsFor([best]));
        },
      };
      return mark;
    });
  }

  /** Shows a move first, and waits for it to be confirmed.
   * @param {Mark} mark @param {Call[]} calls @param {string} [note] */
  #hold(mark, calls, note) {
    this.board.marks.pick(mark);
    guardNew([byId("board")], "confirm");
    /** @type {Call} */
    const back = { verb: "back", label: t("call.back"), look: "", press: () => this.show() };
    this.#ask(this.ofCells ? calls : [back, ...calls], note);
  }
}
