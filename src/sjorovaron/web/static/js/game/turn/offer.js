// Offers a seat its choices: as calls on the action bar, and as marks on the board.

import { camera } from "../../board/camera.js";
import { setDanger } from "../../board/danger.js";
import { above, centre, chart } from "../../board/grid.js";
import { pick, point, pointAt, setMarks } from "../../board/marks.js";
import { confirms } from "../../lib/preferences.js";
import { t } from "../../lib/words.js";
import { locationText } from "../display/directions.js";
import { notify, setActionBar } from "./action-bar.js";
import { callFor, isShot } from "./call-buttons.js";
import { Destinations } from "./destinations.js";
import { goal } from "./goal.js";

/** @import { Mark } from "../../board/marks.js" */
/** @import { Pieces } from "../../board/pieces.js" */
/** @import { Players } from "../players.js" */
/** @import { Call } from "./action-bar.js" */

const NO_GROUND = ["sea", "water", "lake", "sea_mark", "jungle", "rock", "chasm"];

export class Offer {
  /**
   * @param {TableReport} report
   * @param {{ players: Players, pieces: Pieces, site: Cell | null, wanted?: string }} table
   *   `site` if this screen may show it, and `wanted` if a lesson asks for one action
   * @param {(action: string) => void} play
   */
  constructor(report, { players, pieces, site, wanted }, play) {
    this.report = report;
    this.players = players;
    this.pieces = pieces;
    this.site = site;
    this.wanted = wanted;
    this.play = play;
    this.state = report.state;
    this.here = this.state.pirates[this.state.turn].at;
    this.verb = report.choices[0].verb;
    /** The choice is between cells, and has no calls until one is picked. */
    this.ofCells = this.verb === "go" || this.verb === "boat";
    this.goal = this.here ? goal(players, report, site) : { line: t("prompt.boat_note"), cells: [] };
    this.choices = report.choices.filter((choice) => this.ofCells || !wanted || choice.action === wanted);
  }

  show() {
    const marks = this.verb === "go" ? this.#destinations() : this.choices.flatMap((choice) => this.#mark(choice));
    marks.sort((a, b) => Number(b.emphasis === "wanted") - Number(a.emphasis === "wanted"));
    setMarks(marks, this.players.pirate(this.state.turn));
    if (this.verb === "go" && !this.wanted) for (const cell of this.goal.cells) pointAt(centre(cell));
    setDanger(Object.keys(this.report.danger));
    this.#ask();
    notify("");
    camera.show([...marks.map((mark) => mark.at), ...(this.here ? [centre(this.here)] : [])]);
  }

  /** Why a tap on something unmarked does nothing, if there is more to say than what the cell is.
   * @param {Cell} cell @param {number} seat */
  explain(cell, seat) {
    pick(null);
    this.#ask();
    const shot = this.report.refused.find((tried) => tried.target === seat);
    if (shot) return t(`cause.${shot.cause}`);
    if (this.verb !== "go" || NO_GROUND.includes(chart.kinds[cell])) return "";
    const there = this.state.pirates.find((pirate) => pirate.at === cell && !pirate.wounded);
    if (cell === this.here) return t("prompt.must_leave");
    if (there) return t(there.wounded === 0 ? "cause.pirate_about_to_get_up" : "cause.pirate_in_the_way");
    return t("prompt.out_of_reach", { count: this.state.steps });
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
    const calls = this.choices.map((choice) => this.#call(choice));
    const dig = this.report.refused.find((tried) => tried.verb === "dig");
    // The others can see this screen, so a knower's Dig looks the same on all nine sites.
    if (dig?.cause === "nothing_to_dig_for" && this.state.phase === "hunt" && !this.site) {
      calls.splice(1, 0, { ...this.#call(dig), press: () => notify(t(`cause.${dig.cause}`)) });
    }
    return calls;
  }

  /** @param {Choice} choice @returns {Call} */
  #call(choice) {
    return { ...callFor(choice, this.report, this.players), press: () => this.play(choice.action) };
  }

  /** @param {Choice} choice @returns {Mark[]} */
  #mark(choice) {
    const { verb, cell, target = null } = choice;
    if (!cell) return [];
    const call = this.#call(choice);
    const aimed = isShot(choice) && target !== null;
    const at = aimed ? this.pieces.figures[target].at : centre(cell);
    const way = this.here ? [centre(this.here), at] : [];
    /** @type {Mark} */
    const mark = {
      kind: aimed ? "target" : verb === "boat" ? "boat" : "leap",
      emphasis: choice.action === this.wanted ? "wanted" : "",
      cell,
      at,
      label: `${call.label}: ${locationText(cell)}`,
      tip: call.label,
      way: aimed ? way.map((end) => above(end, 12)) : way,
      press: (sure) => (sure ? this.play(choice.action) : this.#hold(mark, [call])),
    };
    return [mark];
  }

  /** @returns {Mark[]} */
  #destinations() {
    const destinations = new Destinations(this.report, this.players, this.goal.cells);
    /** @param {Choice} route @returns {Call} */
    const oneOfSeveral = (route) => ({
      ...this.#call(route),
      detail: destinations.brings(route) || t("loot.nothing"),
      look: route.takes?.length ? "primary" : "",
      point: () => point(destinations.preview(route)),
    });
    return destinations.all().map((routes) => {
      const [best] = routes;
      const cell = best.cell ?? "";
      const prize =
        best.takes?.length || (this.goal.cells.includes(cell) && !this.state.pirates.some((p) => p.at === cell));
      /** @type {Mark} */
      const mark = {
        ...destinations.preview(best),
        emphasis: this.wanted
          ? routes.some((route) => route.action === this.wanted)
            ? "wanted"
            : ""
          : prize
            ? "prize"
            : "",
        cell,
        label: destinations.label(best),
        press: (sure) => {
          if (routes.length > 1) this.#hold(mark, routes.map(oneOfSeveral), t("prompt.routes"));
          else if (sure) this.play(best.action);
          else this.#hold(mark, [this.#call(best)]);
        },
      };
      return mark;
    });
  }

  /** Shows a move first, and waits for him to confirm it.
   * @param {Mark} mark @param {Call[]} calls @param {string} [note] */
  #hold(mark, calls, note) {
    pick(mark);
    /** @type {Call} */
    const back = { verb: "back", label: t("call.back"), look: "", press: () => this.show() };
    this.#ask(this.ofCells ? calls : [back, ...calls], note);
  }
}
