// The dialog that asks for the server's password.

import { answeredYes, html, icon } from "./dom.js";
import { t } from "./words.js";

/** Gives "" if he backs out.
 * @param {string} complaint about the last try @returns {Promise<string>} */
export async function askForPassword(complaint) {
  const field = html("input", {
    type: "password",
    class: "text-field",
    id: "password",
    required: true,
    autofocus: true,
    autocomplete: "current-password",
    "aria-labelledby": "password-title",
    "aria-describedby": "password-why password-error",
  });
  const close = html("button", { class: "tool", "aria-label": t("close") }, icon("close"));
  const form = html(
    "form",
    { method: "dialog", class: "stack" },
    html("p", { id: "password-why" }, t("password.why")),
    field,
    html("p", { class: "error", id: "password-error", role: "alert" }, complaint),
    html("button", { class: "button primary", value: "yes" }, t("password.give")),
  );
  const title = html("h2", { id: "password-title" }, t("password.title"));
  const dialog = html("dialog", { class: "sheet narrow", "aria-labelledby": "password-title" });
  dialog.append(html("form", { method: "dialog", class: "close-corner" }, close), title, form);
  return (await answeredYes(document.body.appendChild(dialog)).finally(() => dialog.remove())) ? field.value : "";
}
