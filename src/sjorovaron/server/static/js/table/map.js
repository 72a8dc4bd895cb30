// The whole map, for whoever has held all eight pieces. On a shared screen it is the only place that shows the site.

import { centre, chart } from "../board/chart.js";
import { button, byId, find, html, icon, portrait, sprite, svg } from "../dom.js";
import { address } from "../page.js";
import { t } from "../words.js";

/** @import { Company } from "./company.js" */

const dialog = find("#map", HTMLDialogElement);
const sheet = byId("map-sheet");
dialog.addEventListener("close", () => dialog.open || sheet.replaceChildren());

/** A button for each of this screen's pirates who knows.
 * @param {Company} company @param {TableReport} report */
export function offerMaps(company, { state, site }) {
  const knowers = state.phase === "hunt" && site ? company.yours.filter((seat) => state.pirates[seat].knows) : [];
  const buttons = knowers.map((seat) => {
    const label = company.shared ? t("map.open_named", { name: company.name(seat) }) : t("map.open");
    const open = () => site && openMap(company, seat, site);
    const owner = company.shared && portrait(company.pirate(seat));
    return button({ class: "tool", title: label, "aria-label": label }, open, owner, icon("map"));
  });
  byId("maps").replaceChildren(...buttons);
}

/** @param {Company} company @param {number} seat @param {Cell} site */
export function openMap(company, seat, site) {
  const fold = (/** @type {string} */ look) =>
    button({ class: `button ${look}`, id: "fold-map" }, () => dialog.close(), t("map.hide"));
  const reveal = () => {
    sheet.replaceChildren(
      torn(site),
      html("p", {}, html("b", {}, t("map.site", { site: chart.sites[site] })), html("br"), t("map.note")),
      fold("primary"),
    );
    byId("fold-map").focus();
  };
  dialog.showModal();
  if (!company.shared) return reveal();
  sheet.replaceChildren(
    portrait(company.pirate(seat)),
    html("p", {}, t("map.warning", { name: company.name(seat) })),
    html("div", { class: "row" }, button({ class: "button primary", id: "peek" }, reveal, t("map.reveal")), fold("")),
  );
  byId("peek").focus();
}

/** The island as an old chart, with a hole where Kidd tore out the piece that matters.
 * @param {Cell} site */
function torn(site) {
  const { width, height } = chart;
  const [x, y] = centre(site);
  const size = width / 13;
  const rim = Array.from({ length: 22 }, (_, n) => {
    const reach = size * (0.85 + 0.25 * Math.abs(Math.sin(n * n)));
    return [x + reach * Math.cos((n * Math.PI) / 11), y + reach * Math.sin((n * Math.PI) / 11)];
  });
  return svg(
    "svg",
    { class: "torn", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    svg("image", { href: address(chart.picture).href, width, height }),
    svg("rect", { class: "age", width, height }),
    svg("polygon", { class: "hole", points: rim.join(" ") }),
    sprite("cross", `translate(${x} ${y}) scale(${size / 30})`),
  );
}
