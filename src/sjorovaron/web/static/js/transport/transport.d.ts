// All that a page asks of whoever hosts its games. http.js is the transport to a server, and local/ the one to
// Python in the browser. Every promise may be rejected with a Refusal: "aborted" if the caller's signal ended it.

interface Transport {
  createGame(wanted: GameSetUp, password: Password): Promise<Omit<Api.GameBegun, "commitment">>;
  openLobby(password: Password, island?: string): Promise<Api.LobbyOpened>;
  /** A static site also opens a game that was saved in play. */
  importRecord(file: Blob, password: Password): Promise<RecordSource>;
  gameOfCode(code: string): Promise<Api.GameFound>;
  takeSeat(id: string, seat: Partial<Api.Named> | { pass: string }): Promise<Api.Seated>;
  /** The token holds the seat once the host has granted it. */
  askForSeat(id: string, pirate: string): Promise<Api.SeatRequested>;
  withdrawRequest(id: string, token: string): Promise<void>;
  /** Those that hold a seat, among these and those that the host has kept for this browser. */
  validTokens(id: string, tokens: string[]): Promise<Required<Api.Tokens>>;
  company(id: string): Promise<Api.Company>;
  /** Of those among these that the host has. A static site gives all of its games. */
  summaries(games: { id: string; tokens: string[] }[]): Promise<Api.Summary[]>;
  invitation(id: string): Promise<Api.Invitation>;
  command(id: string, token: string, command: Command): Promise<Api.CommandDone>;
  hint(id: string, token: string): Promise<Api.HintShown>;
  rematch(id: string, token: string, island?: string): Promise<Api.Rematch>;
  deleteGame(id: string, token: string): Promise<void>;
  connect(id: string, tokens: string[], listener: ConnectionListener): Connection;
  pushKey(): Promise<Api.PushKey>;
  subscribe(id: string, wanted: Api.SubscriptionWanted): Promise<void>;
  unsubscribe(endpoint: string): Promise<void>;
  review(replay: string): Promise<Api.ReviewProgress>;
  recordText(source: RecordSource): Promise<string>;
  /** For a link that downloads it. */
  recordUrl(source: RecordSource): Promise<string>;

  // An island's `name` is one that the host offers, a stored island's id, or "new-SIZE-SEED".
  /** The file must be a sound island's; if it is not, the Refusal has its `faults`. */
  storeIsland(file: Blob | string, password: Password): Promise<Api.IslandStored>;
  islandSummary(name: string): Promise<Pick<Api.IslandSummary, "name">>;
  islandFile(name: string): Promise<string>;
  /** The island's file for a print shop or a home printer, as PDF. */
  printIsland(name: string, paper: string, language: string): Promise<Blob>;

  openDraft(file: Blob | string): Promise<{ draft: Draft; source: string }>;
  checkDraft(draft: DraftData): Promise<Api.DraftChecked>;
  /** As SVG. */
  paintDraft(draft: DraftData): Promise<Blob>;
  finishDraft(draft: DraftData, seed: number): Promise<{ draft: Draft }>;
  /** `source` is the file that the draft was opened from, or "". Its comments and unknown keys are kept. */
  draftFile(draft: DraftData, source: string): Promise<string>;
  /** The next few games, after the `played` that the caller has had. */
  tryDraft(draft: DraftData, played: number, password: Password, signal?: AbortSignal): Promise<Api.Trial>;
}

/** What a static site says of itself: see static_site/contents.py. */
interface StaticSite {
  server: string | null;
  /** How many new islands it has of each size. */
  generated: number;
  archives: Record<string, { path: string; size: number }>;
  /** By the names that a new game may use. */
  islands: Record<string, { file: string; digest: string; name: Record<string, string> } | undefined>;
}

type GameSetUp = Omit<Api.GameWanted, "seats"> & { seats: Api.SeatShown[] };
type DraftData = Api.DraftSent["draft"];
type Password = string | null;
type Command = { order: string; [detail: string]: unknown };
type RecordSource = { game: string } | { replay: string };

/** Follows one game. The first news after every connecting tells the whole story. */
interface Connection {
  /** It always ends in news, or in `refused`. */
  play(token: string, version: number, action: string): void;
  /** Starts afresh with these tokens. */
  connect(tokens: string[]): void;
  /** Makes sure that it is still alive. */
  check(): void;
  close(): void;
}

interface ConnectionListener {
  receive(news: Api.News, afresh: boolean): void;
  /** A move was not taken. */
  refused?(refusal: import("./refusal.js").Refusal): void;
  /** The game has been deleted. */
  gone(): void;
  online(isOnline: boolean): void;
}
