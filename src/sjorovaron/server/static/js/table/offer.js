// Offers a seat its choices: as calls on the helm, and as marks on the board.

import { camera } from "../board/camera.js";
import { above, centre, chart, wind } from "../board/chart.js";
import { pick, point, setMarks } from "../board/marks.js";
import { listed, t } from "../words.js";
import { goal } from "./goal.js";
import { notify, setHelm } from "./helm.js";

/** @import { Mark } from "../board/marks.js" */
/** @import { Pieces } from "../board/pieces.js" */
/** @import { Company } from "./company.js" */
/** @import { Call } from "./helm.js" */

/** @type {Record<string, string | undefined>} Verbs that borrow another's icon. */
const ICONS = { board: "jump", climb: "ashore", drift: "sail", rest: "bandage", go: "walk", boat: "home" };
const SHOTS = ["shoot", "mortar"];

export class Offer {
  #report;
  #company;
  #pieces;
  #site;
  #extra;
  #play;

  /**
   * @param {TableReport} report
   * @param {{ company: Company, pieces: Pieces, site: Cell | null, extra: number }} table
   * @param {(choice: Choice) => void} play
   */
  constructor(report, { company, pieces, site, extra }, play) {
    this.#report = report;
    this.#company = company;
    this.#pieces = pieces;
    this.#site = site;
    this.#extra = extra;
    this.#play = play;
    this.state = report.state;
    this.pirate = company.pirate(this.state.turn);
    this.here = this.state.pirates[this.state.turn].at;
    this.verb = report.choices[0].verb;
  }

  show() {
    const marks = this.verb === "go" ? this.#stops() : this.#report.choices.flatMap((choice) => this.#mark(choice));
    setMarks(marks, this.pirate);
    this.#ask();
    notify("");
    camera.show([...marks.map((mark) => mark.at), ...(this.here ? [centre(this.here)] : [])]);
  }

  /** Why a tap on something unmarked does nothing, if there is more to say than what the cell is.
   * @param {Cell} cell @param {number} seat */
  explain(cell, seat) {
    pick(null);
    this.#ask();
    const shot = this.#report.refused.find((tried) => tried.target === seat);
    if (shot) return t(`cause.${shot.cause}`);
    if (this.verb !== "go" || ["sea", "water", "lake", "jungle", "rock", "chasm"].includes(chart.kinds[cell]))
      return "";
    return t("prompt.out_of_reach", { count: this.state.steps });
  }

  /** @param {Call[]} [calls] in place of the usual ones, while a mark is picked @param {string} [note] */
  #ask(calls, note) {
    const name = this.#company.name(this.state.turn);
    const named = (/** @type {string} */ prompt) =>
      this.#company.shared ? t("prompt.named", { name, prompt }) : prompt;
    let title = this.#company.shared ? t("prompt.yours_named", { name }) : t("prompt.yours");
    if (this.verb === "boat") title = named(t("prompt.boat"));
    if (this.verb === "go") title = named(t("prompt.steps", { count: this.state.steps }));
    setHelm({ title, note: note ?? this.#note(), calls: calls ?? this.#calls(), pirate: this.pirate });
  }

  #note() {
    const { choices } = this.#report;
    if (this.verb === "boat" || this.verb === "drift") return t(`prompt.${this.verb}_note`);
    if (this.verb === "go")
      return t(choices.some((choice) => choice.takes?.length) ? "prompt.loot_note" : "prompt.steps_note");
    if (this.state.moved) {
      const shoots = choices.some((choice) => SHOTS.includes(choice.verb));
      const pushes = choices.some((choice) => choice.verb === "push");
      return t(`prompt.after_${shoots && pushes ? "both" : shoots ? "shoot" : "push"}`);
    }
    const aim = goal(this.#company, this.state, this.#site);
    return this.#extra ? `${t("prompt.extra", { extra: this.#extra })} ${aim}` : aim;
  }

  #calls() {
    if (this.verb === "go" || this.verb === "boat") {
      // A finger confirms its choice here, so the button waits in its place.
      const waiting = { ...this.#call(this.#report.choices[0]), detail: "", action: undefined, press: undefined };
      return matchMedia("(pointer: coarse)").matches ? [waiting] : [];
    }
    const calls = this.#report.choices.map((choice) => this.#call(choice));
    const dig = this.#report.refused.find((tried) => tried.verb === "dig");
    // The others can see this screen, so a knower's Dig looks the same on all nine sites.
    if (dig?.cause === "nothing_to_dig_for" && this.state.phase === "hunt" && !this.#site) {
      const decoy = { ...this.#call(dig), press: () => notify(t(`cause.${dig.cause}`)) };
      calls.splice(1, 0, decoy);
    }
    return calls;
  }

  /** @param {Choice} choice @returns {Call} */
  #call(choice) {
    const { verb, cell, target, needs } = choice;
    const alike = this.#report.choices.filter((other) => other.verb === verb && other.target === target);
    const details = [
      verb !== "go" && alike.length > 1 && this.here && cell && t(`way.${wind(this.here, cell)}`),
      needs && t("call.needs", { needs }),
      SHOTS.includes(verb) && t("call.hits", { count: this.#report.rules.hit_faces }),
    ];
    return {
      verb,
      action: choice.action,
      label: t(`call.${verb}`, { whom: target === null ? "" : this.#company.name(target) }),
      detail: details.filter(Boolean).join(", "),
      icon: ICONS[verb] ?? verb,
      look: SHOTS.includes(verb) || verb === "push" ? "dark" : this.#isLesser(verb) ? "" : "primary",
      press: () => this.#play(choice),
    };
  }

  /** @param {string} verb */
  #isLesser(verb) {
    return ["end", "wait", "float"].includes(verb) && this.#report.choices.length > 1;
  }

  /** @param {Choice} choice @returns {Mark[]} */
  #mark(choice) {
    const { verb, cell, target } = choice;
    if (!cell) return [];
    const call = this.#call(choice);
    const aimed = SHOTS.includes(verb) && target !== null;
    const at = aimed ? this.#pieces.figures[target].at : centre(cell);
    const from = this.here ? [centre(this.here), at] : [];
    /** @type {Mark} */
    const mark = {
      kind: aimed ? "target" : verb === "boat" ? "boat" : "leap",
      cell,
      at,
      label: `${call.label} (${cell})`,
      tip: call.label,
      way: aimed ? from.map((end) => above(end, 12)) : from,
      press: (sure) => (sure ? this.#play(choice) : this.#hold(mark, [call])),
    };
    return [mark];
  }

  /** A mark for each cell where the throw can end.
   * @returns {Mark[]} */
  #stops() {
    const { choices } = this.#report;
    const worth = (/** @type {Choice} */ choice) =>
      (choice.takes ?? []).reduce((sum, taken) => sum + ("count" in taken ? taken.count : 9), 0);
    return [...new Set(choices.map((choice) => choice.cell ?? ""))].map((cell) => {
      const routes = choices.filter((choice) => choice.cell === cell).sort((a, b) => worth(b) - worth(a));
      const [best] = routes;
      /** @type {Mark} */
      const mark = {
        ...this.#route(best),
        kind: worth(best) || best.casts_off || cell === this.#site ? "cell prize" : "cell",
        cell,
        label: [cell, chart.sites[cell], this.#brings(best)].filter(Boolean).join(", "),
        press: (sure) => {
          if (routes.length > 1)
            this.#hold(
              mark,
              routes.map((route) => this.#routeCall(route)),
              t("prompt.routes"),
            );
          else if (sure) this.#play(best);
          else this.#hold(mark, [this.#call(best)]);
        },
      };
      return mark;
    });
  }

  /** @param {Choice} choice @returns {Pick<Mark, "kind" | "at" | "tip" | "way">} */
  #route(choice) {
    const way = [this.here ?? "", ...(choice.route ?? [])].map(centre);
    return { kind: "cell", at: way[way.length - 1], tip: this.#brings(choice), way };
  }

  /** @param {Choice} choice @returns {Call} */
  #routeCall(choice) {
    return {
      ...this.#call(choice),
      detail: this.#brings(choice) || t("loot.nothing"),
      look: choice.takes?.length ? "primary" : "",
      point: () => point(this.#route(choice)),
    };
  }

  /** @param {Choice} choice */
  #brings({ takes = [], casts_off: castsOff }) {
    const loot = takes.map((taken) => {
      if (taken.type === "took_chest") return t("loot.chest");
      const { victim, count } = taken;
      return victim === null
        ? t("loot.washed", { count })
        : t("loot.pieces", { count, whom: this.#company.name(victim) });
    });
    return [loot.length && t("loot.takes", { loot: listed(loot) }), castsOff && t("loot.casts_off")]
      .filter(Boolean)
      .join(". ");
  }

  /** Shows a move first, and waits for him to confirm it.
   * @param {Mark} mark @param {Call[]} calls @param {string} [note] */
  #hold(mark, calls, note) {
    pick(mark);
    const back = { verb: "back", label: t("call.back"), look: /** @type {const} */ (""), press: () => this.show() };
    this.#ask(this.verb === "go" || this.verb === "boat" ? calls : [...calls, back], note);
  }
}
