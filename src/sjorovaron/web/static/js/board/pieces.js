// The figures, the boats, the raft and the chest. They can always be drawn from a state alone.

import { arrange, redraw, sprite, svg } from "../lib/dom.js";
import { above, distance, translate } from "./geometry.js";

/** @import { Pace } from "../lib/pace.js" */

const FEET = 13; // how far below a cell's centre a figure stands
const BESIDE_THE_TOWER = 17;
const SPACING = 24; // between figures that share a cell

/** Something on the board that can be moved. */
export class Piece {
  node = svg("g");
  /** @type {Point} */
  at = [0, 0];
  #pace;

  /** @param {Pace} pace */
  constructor(pace) {
    this.#pace = pace;
  }

  /** @param {Point} point */
  put(point) {
    this.at = point;
    this.node.style.transform = translate(point);
  }

  /** Moves through the points, with a hop of `height` to each.
   * @param {Point[]} points @param {number} ms for each */
  async travel(points, ms, height = 0) {
    const stops = [this.at, ...points];
    const frames = points.flatMap(([x2, y2], leg) => {
      const [x, y] = stops[leg];
      return [0, 1, 2, 3, 4, 5].map((sixth) => {
        const share = sixth / 6;
        return /** @type {Point} */ ([x + (x2 - x) * share, y + (y2 - y) * share - 4 * height * share * (1 - share)]);
      });
    });
    this.put(stops[points.length]);
    const keyframes = [...frames, this.at].map((point) => ({ transform: translate(point) }));
    await this.#pace.animate(this.node, keyframes, ms * points.length, "linear");
  }
}

/** @typedef {{ wounded: number | null, satOut: number, swimming: boolean, carries: boolean, rides: boolean }} Stance */

class Figure extends Piece {
  #facing = 1;
  #under = svg("g");
  #body = svg("g");
  #over = svg("g");
  /** @type {Stance} */
  #stance = { wounded: null, satOut: 0, swimming: false, carries: false, rides: false };

  /** @param {number} seat @param {string} pirate @param {Board} board */
  constructor(seat, pirate, board) {
    super(board.pace);
    this.pirate = pirate;
    this.node.dataset.seat = String(seat);
    this.node.dataset.pirate = pirate;
    this.node.append(board.grown([this.#under, this.#body, this.#over]));
  }

  /** @param {Point} point */
  face(point) {
    if (Math.abs(point[0] - this.at[0]) > 1) this.#facing = Math.sign(point[0] - this.at[0]);
    this.#body.setAttribute("transform", `scale(${this.#facing} 1)`);
  }

  /** @param {Partial<Stance>} changes @param {"step-a" | "step-b" | "aim" | ""} doing */
  pose(changes, doing = "") {
    this.#stance = { ...this.#stance, ...changes };
    const { wounded, satOut, swimming, carries, rides } = this.#stance;
    const stands = wounded === null && !swimming;
    const y = stands ? FEET : 4;
    const look = wounded !== null ? "hurt" : swimming ? "swim" : doing || (rides ? "ride" : carries ? "carry" : "");
    // The wounded is turned a quarter for each turn sat out, and never quite upright.
    const placement =
      wounded === null ? `translate(0 ${y})` : `rotate(${-60 - 90 * satOut}) scale(.92) translate(0 27)`;
    const ring = (/** @type {string} */ kind) => svg("ellipse", { class: kind, cy: y, rx: 24, ry: 12 });
    redraw(this.#body, [look, placement], () => [sprite(look ? `${this.pirate}-${look}` : this.pirate, placement)]);
    redraw(this.#under, [wounded === null, swimming, rides], () => [
      ring("turn-ring shadow"),
      ring("turn-ring"),
      stands && !rides && svg("ellipse", { class: "base", cy: y, rx: 18, ry: 8 }),
      stands && !rides && svg("ellipse", { class: "coat", cy: y, rx: 15.5, ry: 6.2 }),
      wounded !== null &&
        (swimming ? sprite("splash", "translate(0 8) scale(1.2)") : svg("circle", { class: "wounded-disc", r: 23 })),
    ]);
    const chest = carries && !["ride", "carry"].includes(look);
    redraw(this.#over, [chest, wounded], () => [
      chest && sprite("chest", `translate(0 ${stands ? -4 : 10}) scale(.85)`),
      wounded !== null && badge(wounded || "!", [19, -17]),
    ]);
  }
}

/** @param {number | string} count @param {Point} point */
function badge(count, point, kind = "") {
  const text = svg("text", { y: 4.3 }, String(count));
  return svg("g", { class: `badge ${kind}`, transform: `translate(${point})` }, svg("circle", { r: 9 }), text);
}

export class Pieces {
  /** @type {Figure[]} */
  figures = [];
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.raft = new Piece(board.pace);
    this.boats = Object.fromEntries(Object.keys(board.grid.layout.boats).map((cell) => [cell, new Piece(board.pace)]));
  }

  /** @param {Api.GameState} state @param {string[]} pirates @param {Cell | null} site @param {number} woundTurns */
  draw(state, pirates, site, woundTurns) {
    const { grid, layer } = this.#board;
    /** @param {Cell} cell @param {string} kind @param {SVGElement[]} parts */
    const lying = (cell, kind, ...parts) =>
      svg("g", { class: kind, transform: `translate(${grid.centre(cell)})` }, this.#board.grown(parts));
    this.figures = pirates.map((pirate, seat) =>
      this.figures[seat]?.pirate === pirate ? this.figures[seat] : new Figure(seat, pirate, this.#board),
    );
    this.#drawFigures(state, woundTurns);
    this.#drawVessels(state);
    const { chest, chest_is: chestIs } = state;
    const halo = () => svg("circle", { class: "halo", r: 19 });
    redraw(layer("finds"), [site, state.washed_up, chest, chestIs], () => [
      ...(site ? [lying(site, "cross", sprite("cross"))] : []),
      ...Object.entries(state.washed_up).map(([cell, count]) =>
        lying(cell, "washed", halo(), sprite("piece", "scale(1.3)"), badge(count, [14, -13], "held")),
      ),
      ...(chest in grid.layout.cells ? [lying(String(chest), chestIs, halo(), sprite("chest", "scale(1.2)"))] : []),
    ]);
  }

  /** The seat of the figure under a tap. A figure is taller than its cell.
   * @param {Point} point */
  seatAt(point) {
    return this.figures.findIndex((figure) => figure.node.isConnected && distance(above(figure.at, 12), point) < 27);
  }

  /** @param {Api.GameState} state @param {number} woundTurns */
  #drawFigures(state, woundTurns) {
    const { grid, layer } = this.#board;
    for (const [seat, pirate] of state.pirates.entries()) {
      if (!pirate.at) continue;
      const figure = this.figures[seat];
      const sharing = state.pirates.filter((other) => other.at === pirate.at);
      const [x, y] = grid.centre(pirate.at);
      const room = Math.min(SPACING, 56 / sharing.length);
      const aside = grid.layout.kinds[pirate.at] === "mortar" ? -BESIDE_THE_TOWER : 0;
      figure.put([x + aside + (sharing.indexOf(pirate) - (sharing.length - 1) / 2) * room, y]);
      const rides = state.rider === seat;
      figure.pose({
        wounded: pirate.wounded,
        satOut: woundTurns - (pirate.wounded ?? woundTurns),
        swimming: pirate.swimming,
        carries: state.chest === seat || rides,
        rides,
      });
      figure.node.dataset.cell = pirate.at;
      figure.node.classList.toggle("to-play", seat === state.turn && !state.ending);
    }
    if (state.ending === "boat" && state.winner !== null)
      this.figures[state.winner].put(grid.offshore(String(state.pirates[state.winner].at)));
    const depth = (/** @type {number} */ seat) =>
      this.figures[seat].at[1] - (state.pirates[seat].wounded === null ? 0 : 1);
    const onBoard = [...state.pirates.keys()].filter((seat) => state.pirates[seat].at);
    const nodes = onBoard.sort((a, b) => depth(a) - depth(b)).map((seat) => this.figures[seat].node);
    arrange(layer("figures"), nodes);
  }

  /** @param {Api.GameState} state */
  #drawVessels(state) {
    const { grid, layer } = this.#board;
    const picked = state.pirates.map((pirate) => pirate.boat);
    const boats = [];
    for (const [cell, [x, y, angle]] of Object.entries(grid.layout.boats)) {
      if (state.phase !== "setup" && !picked.includes(cell)) continue;
      const wrecked = picked.includes(cell) && !state.boats.includes(cell);
      boats.push(this.boats[cell].node);
      const away = state.ending === "boat" && state.pirates[state.winner ?? 0].at === cell;
      this.boats[cell].put(away ? grid.offshore(cell) : [x, y]);
      redraw(this.boats[cell].node, [wrecked, away], () => [
        sprite(wrecked ? "wreck" : "boat", away ? "translate(0 12) scale(1.3)" : `rotate(${angle})`),
      ]);
    }
    const [x, y, angle] = grid.layout.raft;
    const cell = state.rider === null ? state.raft : String(state.pirates[state.rider].at);
    const afloat = cell in grid.layout.cells;
    this.raft.put(afloat ? grid.centre(cell) : [x, y]);
    redraw(this.raft.node, [afloat, state.rider], () => [
      sprite("raft", afloat ? "translate(0 7) scale(1.25 1.05)" : `rotate(${angle})`),
      afloat && state.rider === null && sprite("chest", "scale(1.1)"),
    ]);
    arrange(layer("vessels"), afloat || state.raft === "moored" ? [...boats, this.raft.node] : boats);
  }
}
