// After a throw: the cells where it can end, and what each route there brings.

import { listed, t } from "../../lib/words.js";
import { directionText, locationText, placeName } from "../display/directions.js";
import { distinctLabels } from "./distinct-labels.js";

/** @import { Preview } from "../../board/marks.js" */

const CHEST = 9; // worth more than all the pieces

/** @param {Api.Choice} route */
const worth = (route) => (route.takes ?? []).reduce((sum, taken) => sum + ("count" in taken ? taken.count : CHEST), 0);

export class Destinations {
  /** @param {Api.Report} report @param {Players} players @param {Grid} grid @param {Cell[]} goal */
  constructor(report, players, grid, goal) {
    this.grid = grid;
    this.report = report;
    this.players = players;
    this.goal = goal;
    this.here = report.state.pirates[report.state.turn].at ?? "";
  }

  /** The routes to each cell, with the richest first; and the cells with the most promising first. */
  all() {
    const { choices } = this.report;
    return [...new Set(choices.map((choice) => choice.cell))]
      .map((cell) => choices.filter((choice) => choice.cell === cell).sort((a, b) => worth(b) - worth(a)))
      .sort(([a], [b]) => worth(b) - worth(a) || this.#toGoal(a) - this.#toGoal(b));
  }

  /** @param {Api.Choice} route @returns {Preview} */
  preview(route) {
    const way = [this.here, ...(route.route ?? [])].map(this.grid.centre);
    const sights = (route.sights ?? []).map((seat) => this.grid.centre(this.report.state.pirates[seat].at ?? ""));
    const tip = [this.brings(route), this.#aims(route)].filter(Boolean).join(". ");
    return { kind: "cell", at: way[way.length - 1], tip, way, sights };
  }

  /** @param {Api.Choice} route */
  brings({ takes = [], casts_off: castsOff }) {
    const loot = takes.map((taken) => {
      if (taken.type === "took_chest") return t("loot.chest");
      const { victim, count } = taken;
      if (victim === null) return t("loot.washed", { count });
      return t("loot.pieces", { count, whom: this.players.name(victim) });
    });
    const gains = [loot.length && t("loot.takes", { loot: listed(loot) }), castsOff && t("loot.casts_off")];
    return gains.filter(Boolean).join(". ");
  }

  /** For the buttons that choose between routes to one cell.
   * @param {Api.Choice[]} routes */
  routeLabels(routes) {
    return distinctLabels(routes, (route) => this.brings({ ...route, casts_off: false }) || t("loot.nothing"));
  }

  /** What the board shows of routes to different cells, for a screen reader.
   * @param {Api.Choice[]} routes */
  cellLabels(routes) {
    const plain = (/** @type {Api.Choice} */ route) => this.#label(route, placeName);
    return distinctLabels(routes, plain, (route) => this.#label(route, locationText));
  }

  /** @param {Api.Choice} route @param {typeof placeName} place */
  #label(route, place) {
    const cell = route.cell ?? "";
    const enemies = (this.report.danger[cell] ?? []).map(this.players.name);
    const facts = [
      [directionText(this.grid, this.here, cell), place(this.grid, cell)].filter(Boolean).join(", "),
      this.brings(route),
      this.#aims(route),
      enemies.length && t("loot.exposed", { names: listed(enemies) }),
      this.goal.length && t(this.#toGoal(route) ? "where.to_goal" : "where.goal", { count: this.#toGoal(route) }),
    ];
    return `${facts.filter(Boolean).join(". ")}.`;
  }

  /** @param {Api.Choice} route */
  #aims({ sights = [] }) {
    return sights.length ? t("loot.sights", { names: listed(sights.map(this.players.name)) }) : "";
  }

  /** @param {Api.Choice} route */
  #toGoal({ cell }) {
    return cell && this.goal.length ? Math.min(...this.goal.map((aim) => this.grid.steps(cell, aim))) : 0;
  }
}
