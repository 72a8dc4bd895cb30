// The whole map, for whoever has held all eight pieces. On a shared screen it is the only place that shows the site.

import { centre, chart, line } from "../board/chart.js";
import { miniature } from "../board/picture.js";
import { button, byId, find, html, icon, portrait, sprite, svg } from "../dom.js";
import { t } from "../lib/words.js";

/** @import { Company } from "./company.js" */

const SHEET_PIXELS = 700;

const dialog = find("#map", HTMLDialogElement);
const sheet = byId("map-sheet");
dialog.addEventListener("close", () => dialog.open || sheet.replaceChildren());

/** A button for a pirate of this screen who knows. Where others share the screen, only in his own turn.
 * @param {Company} company @param {TableReport} report */
export function offerMaps(company, { state, site }) {
  const may = (/** @type {number} */ seat) => state.pirates[seat].knows && (!company.shared || seat === state.to_act);
  const knowers = state.phase === "hunt" && site ? company.yours.filter(may) : [];
  const buttons = knowers.map((seat) => {
    const label = company.shared ? t("map.open_named", { name: company.name(seat) }) : t("map.open");
    const open = () => site && openMap(company, seat, site);
    return button({ class: "tool", title: label, "aria-label": label }, open, icon("map"));
  });
  byId("maps").replaceChildren(...buttons);
}

/** @param {Company} company @param {number} seat @param {Cell} site */
export function openMap(company, seat, site) {
  const fold = (/** @type {string} */ look, /** @type {string} */ words) =>
    button({ class: `button ${look}`, id: "fold-map" }, () => dialog.close(), t(words));
  const reveal = () => {
    sheet.replaceChildren(
      torn(site),
      html("p", {}, html("b", {}, t("map.site", { site: chart.sites[site] })), html("br"), t("map.note")),
      fold("primary", "map.hide"),
    );
    byId("fold-map").focus();
  };
  dialog.showModal();
  if (!company.shared) return reveal();
  sheet.replaceChildren(
    portrait(company.pirate(seat)),
    html("p", {}, t("map.warning", { name: company.name(seat) })),
    html(
      "div",
      { class: "row" },
      button({ class: "button primary", id: "peek" }, reveal, t("map.reveal")),
      fold("", "map.later"),
    ),
  );
  byId("peek").focus();
}

/** The eight pieces slide together, round the hole where the ninth would have been.
 * @param {Cell} site */
function torn(site) {
  const scale = SHEET_PIXELS / chart.width;
  const pieces = Object.entries(chart.torn).flatMap(([cell, outline], n) => {
    if (cell === site) return [];
    const canvas = html("canvas", { width: SHEET_PIXELS, height: Math.round(chart.height * scale) });
    const [pen, edge] = [canvas.getContext("2d"), new Path2D(`${line(outline)}z`)];
    if (!pen) return [];
    pen.scale(scale, scale);
    pen.clip(edge);
    if (miniature) pen.drawImage(miniature, 0, 0, chart.width, chart.height);
    Object.assign(pen, { fillStyle: "#ecd09688", strokeStyle: "#4a2f14", lineWidth: 3 / scale });
    pen.fill(edge);
    pen.stroke(edge);
    const [x, y] = centre(cell);
    canvas.style.setProperty("--from", `${(x / chart.width - 0.5) * 150}% ${(y / chart.height - 0.5) * 150}%`);
    canvas.style.setProperty("--n", String(n));
    return [canvas];
  });
  const [x, y] = centre(site);
  const cross = sprite("cross", `translate(${x} ${y}) scale(${chart.width / 330})`);
  const marked = svg("svg", { viewBox: `0 0 ${chart.width} ${chart.height}` }, cross);
  return html("div", { class: "torn", "aria-hidden": true }, ...pieces, marked);
}
