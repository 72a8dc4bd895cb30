// Builds elements. Strings only ever become text nodes, so what users type stays text.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {string} selector @param {new () => E} kind @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page lacks ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} id @param {(event: MouseEvent) => void} listener */
export const onClick = (id, listener) => byId(id).addEventListener("click", listener);

/** @param {HTMLInputElement} picker @param {(file: File) => unknown} listener */
export function onFilePicked(picker, listener) {
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // so that the same file can be tried again
    if (file) listener(file);
  });
}

/** @param {string} name @param {string} [transform] */
export const sprite = (name, transform) => svg("use", { href: `#${name}`, transform });

/** A sprite on its own, in a box centred on its origin.
 * @param {string} name @param {number} width @param {number} height */
export function picture(name, width, height) {
  return svg("svg", { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`, "aria-hidden": true }, sprite(name));
}

/** @param {string} name */
export const icon = (name) => fill(picture(`i-${name}`, 24, 24), { class: "icon" }, []);

/** @param {string} pirate */
export const portrait = (pirate) =>
  html("span", { class: "portrait", "data-pirate": pirate }, picture(`${pirate}-face`, 40, 40));

/** @param {Attributes} attributes @param {() => void} press @param {Child[]} children */
export function button(attributes, press, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", press);
  return element;
}

/** One with an icon alone.
 * @param {string} name @param {string} label @param {() => void} press */
export const toolButton = (name, label, press) =>
  button({ class: "tool", title: label, "aria-label": label }, press, icon(name));

/** Opens it, and resolves to whether it was closed by its button with the value "yes".
 * @param {HTMLDialogElement} dialog @returns {Promise<boolean>} */
export async function answeredYes(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue === "yes";
}

/** For a dialog with nothing behind it to go back to.
 * @param {HTMLDialogElement} dialog */
export function showForGood(dialog) {
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
}

/** Puts these children in `parent`, unless they are there already: inserting a sprite is slow.
 * @param {Element} parent @param {Element[]} children */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  for (const [n, child] of children.entries())
    if (parent.children[n] !== child) parent.insertBefore(child, parent.children[n] ?? null);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Fills `parent` anew only if what it is drawn from has changed.
 * @param {Element} parent @param {unknown} facts @param {() => Child[]} children */
export function redraw(parent, facts, children) {
  if (drawnFrom.get(parent) === JSON.stringify(facts)) return;
  drawnFrom.set(parent, JSON.stringify(facts));
  const made = children();
  parent.replaceChildren();
  fill(parent, {}, made);
}
