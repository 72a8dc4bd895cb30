// The board in the editor: the latest painting, and over it whatever that does not show yet.

import { byId, find, html, redraw, svg } from "../lib/dom.js";
import { Camera } from "./camera.js";
import { gridOf } from "./draft.js";
import { centre } from "./hex-grid.js";
import { flatCells, hexagons, looksOf, outline, pieces } from "./overlay.js";

const POINTED_OUT_MS = 2500;

/** @param {string} id */
const layer = (id) => find(`#${id}`, SVGElement);

/** @implements {EditorView} */
export class View {
  underlay = byId("underlay");
  handles = byId("handles");
  camera = new Camera(byId("viewport"), byId("world"));
  #draft;
  /** @type {{ looks: Map<Cell, string>, size: string } | null} */
  #painted = null;
  #tracing = false;
  #pointing = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.show(draft);
  }

  /** @param {Draft} draft */
  show(draft) {
    this.#draft = draft;
    const grid = gridOf(draft);
    const size = sizeOf(draft);
    this.camera.cover(grid);
    redraw(layer("grid"), size, () => [svg("path", { d: hexagons(grid.cells) })]);
    const painted = !this.#tracing && this.#painted?.size === size ? this.#painted.looks : null;
    byId("painting").hidden = !painted;
    const unpainted = [...looksOf(draft)].filter(([cell, look]) => painted?.get(cell) !== look).map(([cell]) => cell);
    layer("flat").replaceChildren(...flatCells(draft, unpainted));
    byId("world").dataset.unpainted = String(unpainted.length);
    const { boats, sites, jetty, launch, mortar, crossings } = draft;
    redraw(layer("pieces"), [boats, sites, jetty, launch, mortar, crossings], () => pieces(draft));
  }

  /** @param {Blob} picture @param {Draft} draft that it is of */
  async showPainting(picture, draft) {
    const image = html("img", { src: URL.createObjectURL(picture), alt: "", draggable: "false" });
    await image.decode();
    for (const old of byId("painting").querySelectorAll("img")) URL.revokeObjectURL(old.src);
    byId("painting").replaceChildren(image);
    this.#painted = { looks: looksOf(draft), size: sizeOf(draft) };
    this.show(this.#draft);
  }

  /** @param {Cell[]} cells that the tool would touch */
  showCursor = (cells) => layer("cursor").setAttribute("d", outline(gridOf(this.#draft), cells));

  /** @param {Cell[]} cells */
  showFaults = (cells) => layer("faulty").setAttribute("d", hexagons(cells));

  /** @param {Cell[]} cells */
  pointOut(cells) {
    if (cells.length) this.camera.reveal(centre(cells[0]));
    layer("pointed-out").setAttribute("d", outline(gridOf(this.#draft), cells));
    clearTimeout(this.#pointing);
    this.#pointing = setTimeout(() => layer("pointed-out").removeAttribute("d"), POINTED_OUT_MS);
  }

  /** @param {number} opacity */
  setTerrainOpacity(opacity) {
    byId("world").style.setProperty("--terrain-opacity", String(opacity));
    if (this.#tracing === opacity < 1) return;
    this.#tracing = opacity < 1;
    byId("world").classList.toggle("tracing", this.#tracing);
    this.show(this.#draft);
  }

  /** @param {{ clientX: number, clientY: number }} event */
  pointOf = (event) => this.camera.pointOf(event);

  showWhole = () => this.camera.showWhole();
}

/** @param {Draft} draft */
const sizeOf = (draft) => `${gridOf(draft).columns} ${gridOf(draft).rows}`;
