// Finds, in a game's events, the moments that a pirate might have something to say about. Events hold no secret.

const LONG_SHOT = 5; // cells
const LAST_ROUND_FOR_HELLO = 3;
const WATER = ["water", "lake", "sea_mark"];
const COVER = ["jungle", "rock"];

/** @typedef {{ seat: number, kind: string, other?: number }} Moment `other` is the seat that it is about */

export class Moments {
  #grid;
  #pirates;
  #water;
  #cover;
  #round = 0;
  /** @type {Set<number>} Those who have been hit or have fallen. A boast would not fit them. */
  #humbled = new Set();
  /** @type {Map<number, Cell>} Those who stand where they last walked to. */
  #standing = new Map();
  /** @type {Map<number, number>} */
  #lastToFireAt = new Map();
  /** @type {Map<number, number>} */
  #roundOfLastShot = new Map();

  /** @param {Grid} grid @param {string[]} pirates by seat */
  constructor(grid, pirates) {
    this.#grid = grid;
    this.#pirates = pirates;
    const { kinds } = grid.layout;
    const cellsOf = (/** @type {string[]} */ wanted) =>
      Object.keys(kinds).filter((cell) => wanted.includes(kinds[cell]));
    this.#water = cellsOf(WATER);
    this.#cover = cellsOf(COVER);
  }

  /** It must be given every event, in order. The most telling moment comes first.
   * @param {Api.GameEvent} event @returns {Moment[]} */
  of(event) {
    const found = this.#find(event);
    if (event.type === "turn_began") this.#round = event.round;
    if (event.type === "wounded" || event.type === "fell") this.#humbled.add(event.seat);
    if (event.type === "walked") this.#standing.set(event.seat, event.route[event.route.length - 1]);
    if (event.type === "fired") this.#roundOfLastShot.set(event.seat, this.#round);
    if (event.type === "fired" && event.weapon === "pistol") this.#lastToFireAt.set(event.target, event.seat);
    if (["wounded", "went_out", "crossed", "fell", "boarded", "raft_moved"].includes(event.type) && "seat" in event)
      this.#standing.delete(event.seat);
    return found;
  }

  /** @param {Api.GameEvent} event @returns {Moment[]} */
  #find(event) {
    if (event.type === "game_ended") {
      const { winner } = event;
      return winner === null ? [] : this.#pirates.map((_, seat) => ({ seat, kind: seat === winner ? "won" : "lost" }));
    }
    if (!("seat" in event)) return [];
    const { seat } = event;
    /** @param {unknown} happened @param {string} kind @param {number | null} [who] @param {number} [other] */
    const when = (happened, kind, who = seat, other = undefined) =>
      happened && who !== null ? [{ seat: who, kind, other }] : [];
    switch (event.type) {
      case "turn_began":
        return when(event.round <= LAST_ROUND_FOR_HELLO && !this.#humbled.has(seat), "hello");
      case "walked":
        return when(this.#isHisKindOfStop(seat, event.route[event.route.length - 1]), "habit");
      case "fired":
        if (event.weapon !== "pistol") return [];
        return [
          ...when(this.#isHisKindOfShot(event), "habit", seat, event.target),
          ...when(true, event.hit ? "hit" : "miss"),
          ...when(!event.hit, "dodged", event.target, seat),
        ];
      case "wounded":
        return when(!WATER.includes(this.#grid.layout.kinds[event.cell]), "hurt");
      case "took_pieces":
        return [...when(event.victim !== null, "robs"), ...when(true, "robbed", event.victim)];
      case "took_chest":
        return [...when(true, "chest"), ...when(true, "robbed", event.victim)];
      case "searched":
        return when(event.found, "chest");
      case "pushed":
        return [...when(true, "pushes"), ...when(true, "wet", event.target)];
      case "fell":
        return when(event.into === "water", "wet");
      case "learned_site":
        return when(true, "map");
      case "casting_off":
        return when(true, "boat");
      case "raft_moved":
        return when(event.how === "launched", "raft");
      default:
        return [];
    }
  }

  /** @param {number} seat @param {Cell} stop */
  #isHisKindOfStop(seat, stop) {
    const beside = (/** @type {Cell} */ cell) => this.#grid.steps(stop, cell) === 1;
    switch (this.#pirates[seat]) {
      case "svullo":
        return this.#water.some(beside);
      case "manskaran":
        return this.#cover.some(beside);
      case "hannibal":
        return [...this.#standing].some(([other, cell]) => other !== seat && beside(cell));
      default:
        return false;
    }
  }

  /** @param {{ seat: number, target: number, start: Cell, cell: Cell }} shot */
  #isHisKindOfShot({ seat, target, start, cell }) {
    switch (this.#pirates[seat]) {
      case "hook":
        return this.#lastToFireAt.get(seat) === target;
      case "markisen":
        return this.#grid.steps(start, cell) >= LONG_SHOT;
      case "tjo-pang":
        return this.#round - (this.#roundOfLastShot.get(seat) ?? -Infinity) <= 1;
      default:
        return false;
    }
  }
}
