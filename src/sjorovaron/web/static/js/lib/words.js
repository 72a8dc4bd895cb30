// Looks words up in the reader's language, and fills in their blanks. The page's words/LANGUAGE.js sets the catalogue.

/** @typedef {{ forms: string[], formFor: number[] }} Plural `formFor` has the form of each count below 200 */
/** @type {() => { language: string, texts: Record<string, string | Plural | undefined> }} */
const catalogue = () => Reflect.get(globalThis, "catalogue");

/** From 100 on, plural rules go by the last two digits.
 * @param {Plural} plural @param {number} count */
const pluralForm = ({ forms, formFor }, count) => forms[formFor[count < 100 ? count : 100 + (count % 100)]];

/**
 * A phrase as its parts, so that a blank can be filled with an element. The blank `count` picks the plural form.
 * @template Blank
 * @param {string} key @param {Record<string, Blank | string | number>} blanks
 * @returns {(Blank | string)[]}
 */
export function phrase(key, blanks) {
  const entry = catalogue().texts[key];
  const text = typeof entry === "object" ? (pluralForm(entry, Number(blanks.count)) ?? entry.forms.at(-1)) : entry;
  if (text === undefined) throw new Error(`No words for ${key}`);
  return text.split(/\{(\w+)\}/).map((part, index) => {
    const filled = index % 2 ? blanks[part] : part;
    if (filled === undefined) throw new Error(`Nothing to put for {${part}} in ${key}`);
    return typeof filled === "number" ? String(filled) : filled;
  });
}

/** @param {string} key @param {Record<string, string | number>} blanks */
export const t = (key, blanks = {}) => phrase(key, blanks).join("");

/** An island's name. Its file need not have every language.
 * @param {Record<string, string>} names */
export function inLanguage(names) {
  const tag = catalogue().language.toLowerCase();
  return names[tag] ?? names[tag.split("-")[0]] ?? names.en ?? Object.values(names)[0];
}

/** @param {string} key */
export const hasWords = (key) => key in catalogue().texts;

/** A host's own bot goes by the name that he gave it.
 * @param {string} bot */
export const botName = (bot) => (hasWords(`bot.${bot}.name`) ? t(`bot.${bot}.name`) : bot);

/** @param {string} bot */
export const botChoice = (bot) => t(hasWords(`bot.${bot}.name`) ? `bot.${bot}.choice` : "bot.choice", { name: bot });

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(catalogue().language).format(items);

/** Namesakes are told apart by their pirates.
 * @param {Api.Named} seat */
export function nameOf({ pirate, name, namesake }) {
  const pirateName = t(`pirate.${pirate}.name`);
  return name && namesake ? `${name} (${pirateName})` : (name ?? pirateName);
}
