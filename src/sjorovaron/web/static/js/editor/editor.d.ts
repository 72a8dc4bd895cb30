// The island that is being drawn, and what a panel of the editor may do with it.

type Names = Record<string, string>;
type DraftSite = { cell: Cell; name: Names; landmark?: unknown };
type DraftCrossing = { kind: "jump" | "ford"; ends: Cell[]; fall: Cell };

/** The keys of an island's file, as the server sends them. It is never changed: an edit makes a new one. */
type Draft = {
  name: Names;
  /** A line a row, a sign a cell, and no spaces. */
  terrain: string;
  currents: string[];
  /** These three are "" until they are placed. */
  jetty: Cell;
  launch: Cell;
  mortar: Cell;
  boats: Cell[];
  sites: DraftSite[];
  crossings: DraftCrossing[];
  [decoration: string]: unknown;
};

/** Points are in the painting's units: see hex-grid.js. */
interface Editor {
  readonly draft: Draft;
  /** One step to undo. Changes in a row of the same `run`, such as a name's letters, are one. */
  change(draft: Draft, run?: string): void;
  /** After every stroke, undo or other change, but not while a stroke is under way. */
  onChange(listener: (draft: Draft) => void): void;
  /** After a draft has been replaced by another island. */
  onStart(listener: (draft: Draft) => void): void;
  /** Resolves to whether the draft has no faults and lacks nothing. If it has, the list of them is shown. */
  requireSound(): Promise<boolean>;
  /** A short notice over the board, which is also read out. */
  say(words: string): void;
  /** Brings the cells into sight, and rings them for a moment. */
  pointOut(cells: Cell[]): void;
  readonly view: EditorView;
}

interface EditorView {
  /** Under the terrain and the grid. Its top left corner is the painting's, and one CSS pixel is one unit. */
  readonly underlay: HTMLElement;
  /** Over all else, with the same units. A press on a child of it never paints or pans: the child captures the
   * pointer itself. It has the CSS variable `--zoom`, for a child that keeps its size on the screen. */
  readonly handles: HTMLElement;
  /** From 0 to 1. Below 1 the painting is left out, and the cells' flat colours let the underlay through. */
  setTerrainOpacity(opacity: number): void;
  pointOf(event: { clientX: number; clientY: number }): Point;
  /** Fits the whole board in sight. */
  showWhole(): void;
}

/** What a module exports as `mount`. It is called once, with its tab's panel. */
type MountPanel = (editor: Editor, panel: HTMLElement) => void;
