// The shapes of what the server tells of the people at a table. Only the type checker reads this file.

/** A game is "ended" by its host, and "finished" by the rules. */
type Stage = "lobby" | "playing" | "paused" | "ended" | "finished";

interface CompanySeat extends Seat {
  here: boolean;
  host: boolean;
  stand_in: null | "away" | "idle";
  unclaimed: boolean;
}

interface CompanyNews {
  id: string;
  stage: Stage;
  island: Record<string, string>;
  picture: string;
  rules: { hit_faces: number; lethal: boolean | null };
  clock: number | null;
  free_talk: boolean;
  draw_lots: boolean;
  hints: boolean | null;
  code: string | null;
  commitment: string;
  contributions: number;
  seats: CompanySeat[];
  yours: number[];
  onlookers: number;
  rematch: string | null;
  replay: string | null;
}

interface Named {
  pirate: string;
  name: string | null;
}

interface Remark {
  number: number;
  kind: string;
  who: Named | null;
  whom: Named | null;
  text: string | null;
}

interface Invitation {
  link: string | null;
  front: string | null;
  qr: { size: number; path: string } | null;
}

interface Order {
  order: string;
  [detail: string]: unknown;
}

/** One message of the live connection. `seats` has the seat of each token that was shown, or null. */
interface LiveNews {
  seats: (number | null)[];
  company?: CompanyNews;
  talk?: Remark[];
  report?: TableReport;
  story?: GameEvent[];
  steps?: Step[];
}
