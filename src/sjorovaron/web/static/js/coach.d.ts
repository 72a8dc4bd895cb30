// The shapes of what the coach sends. Only the type checker reads this file. All chances are in per cent.

interface Reason {
  key: string;
  seat: number | null;
  cell: Cell | null;
  count: number | null;
}

interface Hint {
  version: number;
  action: string;
  reason: Reason;
}

interface TurningPoint {
  position: number;
  seat: number;
  before: number;
  after: number;
}

interface Mistake {
  position: number;
  seat: number;
  loss: number;
  played: Choice;
  better: Choice;
  reason: Reason;
}

interface Account {
  start: number;
  luck: number;
  choices: number;
  others: number;
  result: number;
}

interface GameReview {
  positions: number[];
  chances: number[][];
  turning_points: TurningPoint[];
  mistakes: Mistake[];
  accounts: Account[];
  start: number;
}
