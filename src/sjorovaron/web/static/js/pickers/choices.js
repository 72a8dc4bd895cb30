// The radio buttons under the pictures of templates/parts/pickers.html.

import { html } from "../lib/dom.js";

/** @param {string} name @param {ParentNode} within */
export const inputsNamed = (name, within = document) =>
  [...within.querySelectorAll("input")].filter((input) => input.name === name);

/** @param {string} name @param {ParentNode} [within] */
export const picked = (name, within) => inputsNamed(name, within).find((input) => input.checked)?.value ?? "";

/** A value that is not on offer changes nothing.
 * @param {string} name @param {unknown} value @param {ParentNode} [within] */
export function pick(name, value, within) {
  for (const input of inputsNamed(name, within)) if (input.value === String(value)) input.checked = true;
}

/** As the template's macro of that name.
 * @param {string} name @param {unknown} value @param {(Node | string)[]} face */
export const choice = (name, value, ...face) =>
  html(
    "label",
    { class: "choice" },
    html("input", { type: "radio", name, value: `${value}` }),
    html("span", {}, ...face),
  );
