// A link for others to follow: as a QR code, as a short code, and to copy or share.

import { button, html, icon, svg } from "../lib/dom.js";
import { phrase, t } from "../lib/words.js";

const COPIED_MS = 4000;

/** @param {Api.Invitation} invitation @param {{ code?: string | null }} more */
export function invitationCard({ link, front, qr }, { code } = {}) {
  if (!link) return localOnlyNote();
  return html("div", { class: "invitation" }, qr && qrCode(qr), code && front && shortCode(code, front), copier(link));
}

/** @param {Api.QrCode} qr */
function qrCode({ size, path }) {
  const attributes = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("invitation.qr") };
  return svg("svg", attributes, svg("path", { d: path }));
}

/** @param {string} code @param {string} front */
function shortCode(code, front) {
  const place = html("b", {}, front.replace(/^https?:\/\/|\/$/g, ""));
  const how = html("span", {}, ...phrase("invitation.code", { place }));
  return html("p", { class: "short-code" }, how, html("strong", { translate: "no" }, code));
}

/** @param {string} link */
function copier(link) {
  const field = html("input", { class: "text-field", readonly: true, value: link, "aria-label": t("invitation.link") });
  const outcome = html("p", { class: "note", role: "status" });
  let timer = 0;
  field.addEventListener("focus", () => field.select());

  const copyLink = async () => {
    const copied = await copyFrom(field);
    outcome.textContent = t(copied ? "invitation.copied" : "invitation.copy_yourself");
    clearTimeout(timer);
    if (!copied) return;
    copy.focus();
    timer = setTimeout(() => outcome.replaceChildren(), COPIED_MS);
  };
  const copy = button({ class: "button copy" }, copyLink, icon("copy"), t("invitation.copy"));
  // The promise is rejected when he closes the browser's share sheet, which is no error.
  const pass = () => navigator.share({ title: t("title"), url: link }).catch(() => {});
  const share = "share" in navigator && button({ class: "button" }, pass, icon("share"), t("invitation.share"));
  return html("div", { class: "copier" }, field, copy, share, outcome);
}

/** Over plain HTTP there is no clipboard to write to, but a selection can still be copied.
 * @param {HTMLInputElement} field */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** The server listens to its own machine alone, so no link would work for anybody else. */
function localOnlyNote() {
  const flag = (/** @type {string} */ flag) => ({ flag: html("code", {}, flag) });
  const command = html("code", { class: "command" }, "python scripts/play.py --lan");
  const steps = [
    [t("invitation.step.stop")],
    [...phrase("invitation.step.start", flag("--lan")), command],
    [t("invitation.step.return")],
  ];
  return html(
    "div",
    { class: "local-only" },
    html("p", {}, t("invitation.closed_why")),
    html("ol", {}, ...steps.map((step) => html("li", {}, ...step))),
    html("p", { class: "note" }, ...phrase("invitation.far_away_how", flag("--public-url"))),
  );
}
