// The whole map, for whoever has held all eight pieces. On a shared screen it is the only place that shows the site.

import { line } from "../../board/geometry.js";
import { button, byId, find, html, icon, sprite, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { askToLookAway } from "./look-away.js";

const SHEET_PIXELS = 700;

const dialog = find("#map", HTMLDialogElement);
const sheet = byId("map-sheet");
dialog.addEventListener("close", () => dialog.open || sheet.replaceChildren());

/** A button for a pirate of this screen who knows. Where others share the screen, only in that pirate's turn.
 * @param {Board} board @param {Players} players @param {Api.Report} report */
export function offerMaps(board, players, { state, site }) {
  const may = (/** @type {number} */ seat) => state.pirates[seat].knows && (!players.shared || seat === state.to_act);
  const knowers = state.phase === "hunt" && site ? players.yours.filter(may) : [];
  const buttons = knowers.map((seat) => {
    const label = players.shared ? t("map.open_named", { name: players.name(seat) }) : t("map.open");
    const open = () => site && openMap(board, players, seat, site);
    return button(
      { class: "link", title: label, "aria-label": label },
      open,
      icon("map"),
      html("span", {}, t("tools.map")),
    );
  });
  byId("maps").replaceChildren(...buttons);
}

/** @param {Board} board @param {Players} players @param {number} seat @param {Cell} site */
export function openMap(board, players, seat, site) {
  const reveal = () => {
    const fold = button({ class: "button primary", id: "fold-map" }, () => dialog.close(), t("map.hide"));
    sheet.replaceChildren(
      torn(board, site),
      html("p", {}, html("b", {}, t("map.site", { site: board.grid.layout.sites[site] })), html("br"), t("map.note")),
      fold,
    );
    fold.focus();
  };
  sheet.replaceChildren();
  dialog.showModal();
  if (players.shared) askToLookAway(sheet, players, seat, (show) => (show ? reveal() : dialog.close()));
  else reveal();
}

/** The eight pieces slide together, round the hole where the ninth would have been.
 * @param {Board} board @param {Cell} site */
function torn({ grid, picture: { miniature } }, site) {
  const { width, height, torn: outlines } = grid.layout;
  const scale = SHEET_PIXELS / width;
  const pieces = Object.entries(outlines).flatMap(([cell, outline], n) => {
    if (cell === site) return [];
    const canvas = html("canvas", { width: SHEET_PIXELS, height: Math.round(height * scale) });
    const [pen, edge] = [canvas.getContext("2d"), new Path2D(`${line(outline)}z`)];
    if (!pen) return [];
    pen.scale(scale, scale);
    pen.clip(edge);
    if (miniature) pen.drawImage(miniature, 0, 0, width, height);
    Object.assign(pen, { fillStyle: "#ecd09688", strokeStyle: "#4a2f14", lineWidth: 3 / scale });
    pen.fill(edge);
    pen.stroke(edge);
    const [x, y] = grid.centre(cell);
    canvas.style.setProperty("--from", `${(x / width - 0.5) * 150}% ${(y / height - 0.5) * 150}%`);
    canvas.style.setProperty("--n", String(n));
    return [canvas];
  });
  const [x, y] = grid.centre(site);
  const cross = sprite("cross", `translate(${x} ${y}) scale(${width / 330})`);
  const marked = svg("svg", { viewBox: `0 0 ${width} ${height}` }, cross);
  return html("div", { class: "torn", "aria-hidden": true }, ...pieces, marked);
}
