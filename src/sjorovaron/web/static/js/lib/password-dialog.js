// The dialog that asks for the server's password.

import { html, icon } from "./dom.js";
import { t } from "./words.js";

/** Gives "" if he backs out.
 * @param {string} complaint about the last try @returns {Promise<string>} */
export function askForPassword(complaint) {
  const field = html("input", {
    type: "password",
    class: "name",
    id: "password",
    required: true,
    autofocus: true,
    autocomplete: "current-password",
    "aria-labelledby": "password-title",
    "aria-describedby": "password-why password-error",
  });
  const closer = html("button", { class: "tool", "aria-label": t("close") }, icon("close"));
  const dialog = html(
    "dialog",
    { class: "sheet narrow", "aria-labelledby": "password-title" },
    html("form", { method: "dialog", class: "closer" }, closer),
    html("h2", { id: "password-title" }, t("password.title")),
    html(
      "form",
      { method: "dialog", class: "stack" },
      html("p", { id: "password-why" }, t("password.why")),
      field,
      html("p", { class: "error", id: "password-error", role: "alert" }, complaint),
      html("button", { class: "button primary", value: "given" }, t("password.give")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? field.value : "");
    });
  });
}
