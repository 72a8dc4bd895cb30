// All that a page asks of whoever hosts its games. http.js is the transport to a server, and
// lib/page-transport.js picks the page's. Every promise may be rejected with a Refusal.

interface Transport {
  createGame(wanted: GameWanted, password: string | null): Promise<NewGame & { tokens: (string | null)[] }>;
  openLobby(password: string | null): Promise<NewGame>;
  importRecord(file: Blob, password: string | null): Promise<{ replay: string }>;
  gameOfCode(code: string): Promise<{ id: string }>;

  takeSeat(id: string, seat: { name?: string | null; pirate?: string; pass?: string }): Promise<{ token: string }>;
  /** Those of them, and of the host's own copy, that hold a seat. */
  validTokens(id: string, tokens: string[]): Promise<{ tokens: string[] }>;
  company(id: string): Promise<CompanyNews>;
  report(id: string, token: string): Promise<TableReport>;
  invitation(id: string): Promise<Invitation>;
  order(id: string, token: string, order: Order): Promise<{ pass: string | null; invitation: Invitation | null }>;
  hint(id: string, token: string): Promise<Hint>;
  rematch(id: string, token: string): Promise<NewGame>;
  deleteGame(id: string, token: string): Promise<void>;
  connect(id: string, tokens: string[], listener: ConnectionListener): Connection;

  review(replay: string): Promise<{ progress: number; review: GameReview | null }>;
  recordText(source: RecordSource): Promise<string>;
  /** For a link that downloads it. */
  recordUrl(source: RecordSource): string;
}

type NewGame = { id: string; commitment: string };
type RecordSource = { game: string } | { replay: string };

/** Follows one game. The first news after every connecting tells the whole story. */
interface Connection {
  /** The answer is news, or `refused`. */
  play(token: string, version: number, action: string): void;
  /** Starts afresh with these tokens. */
  connect(tokens: string[]): void;
  /** Makes sure that it is still alive. */
  check(): void;
  close(): void;
}

interface ConnectionListener {
  receive(news: LiveNews, afresh: boolean): void;
  /** A move was not taken. */
  refused?(refusal: import("./refusal.js").Refusal): void;
  /** The game has been deleted. */
  gone(): void;
  online(isOnline: boolean): void;
}
