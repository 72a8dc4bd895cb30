// The shapes of what the server sends. Only the type checker reads this file.

type Cell = string;
type Point = [x: number, y: number];

interface Chart {
  width: number;
  height: number;
  radius: number;
  picture: string;
  cells: Record<Cell, Point>;
  kinds: Record<Cell, string>;
  sites: Record<Cell, string>;
  labels: Record<Cell, Point>;
  boats: Record<Cell, [x: number, y: number, angle: number]>;
  raft: [x: number, y: number, angle: number];
  downstream: Record<Cell, Cell>;
  torn: Record<Cell, Point[]>;
}

interface Seat {
  pirate: string;
  name: string | null;
  bot: string | null;
}

interface GameWanted {
  island: string;
  seats: Seat[];
  rules: { hit_faces?: number; lethal?: boolean | null };
  draw_lots: boolean;
  hints?: boolean | null;
}

interface Pirate {
  at: Cell | null;
  wounded: number | null;
  pieces: number;
  knows: boolean;
  out: boolean;
  swimming: boolean;
  swept: boolean;
  boat: Cell | null;
}

interface State {
  to_act: number | "chance" | null;
  pirates: Pirate[];
  chest: number | string;
  chest_is: "buried" | "carried" | "on_raft" | "loose" | "spilled" | "sunk";
  raft: string;
  boats: Cell[];
  winner: number | null;
  ending: string | null;
  phase: "setup" | "battle" | "hunt" | "flight";
  round: number;
  turn: number;
  steps: number;
  moved: boolean;
  washed_up: Record<Cell, number>;
  rider: number | null;
  casting_off: number | null;
}

interface Choice {
  action: string;
  verb: string;
  cell: Cell | null;
  target?: number | null;
  faces?: number;
  failure?: string;
  sights?: number[];
  route?: Cell[];
  takes?: (EventOf<"took_pieces"> | EventOf<"took_chest">)[];
  casts_off?: boolean;
}

interface TableReport {
  id: string;
  version: number;
  stage: Stage;
  commitment: string;
  seconds_left: number | null;
  island: Record<string, string>;
  lethal: boolean;
  may_undo: boolean;
  may_hint: boolean;
  danger: Record<Cell, number[]>;
  seats: Seat[];
  yours: number[];
  state: State;
  choices: Choice[];
  refused: (Choice & { cause: string })[];
  site: Cell | null;
  site_is_public: boolean;
}

interface Step {
  version: number;
  events: GameEvent[];
  state: State;
}

type GameNews = LiveNews & { report: TableReport };

interface Move {
  seat: number;
  start: Cell;
  cell: Cell;
}

interface Passage {
  seat: number;
  start: Cell;
  route: Cell[];
}

interface EventFields {
  map_dealt: { pieces: number[] };
  boat_picked: { seat: number; cell: Cell };
  turn_began: { seat: number; round: number; extra: number };
  called: { seat: number; call: string; cell: Cell | null; target: number | null };
  die_thrown: { seat: number; call: string; pips: number };
  walked: Passage & { ashore: boolean };
  throw_lost: { seat: number; pips: number };
  waited: { seat: number; at_mortar: boolean };
  crossed: Move & { call: string };
  fell: Move & { call: string; toward: Cell; into: "water" | "ravine" };
  floated: Passage & { to_sea: boolean };
  climbed: Move;
  fired: Move & { weapon: "pistol" | "mortar"; target: number; hit: boolean };
  wounded: { seat: number; cell: Cell; turns: number };
  sat_out: { seat: number; turns_left: number };
  got_up: { seat: number; cell: Cell };
  pushed: Move & { target: number };
  went_out: { seat: number; cell: Cell; fate: string };
  took_pieces: { seat: number; victim: number | null; cell: Cell; count: number };
  took_chest: { seat: number; victim: number | null; cell: Cell };
  pieces_washed_up: { seat: number; cell: Cell; count: number };
  learned_site: { seat: number; extra_turns: number };
  searched: { seat: number; chest: string; cell: Cell; found: boolean };
  chest_dropped: { seat: number; chest: string; cell: Cell };
  raft_moved: Passage & { how: string; to_sea: boolean };
  boarded: Move;
  fell_off_raft: Move;
  casting_off: { seat: number; cell: Cell };
  destroyed: { vessel: "boat" | "raft"; cell: Cell };
  game_ended: { ending: string; winner: number | null };
}

type EventOf<Type extends keyof EventFields> = { type: Type } & EventFields[Type];
type GameEvent = { [Type in keyof EventFields]: EventOf<Type> }[keyof EventFields];
