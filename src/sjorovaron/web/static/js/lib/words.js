// Looks words up in the reader's language, and fills in their blanks.

import { data, language } from "../page.js";

/** @type {Record<string, string | undefined>} */
const words = data.words;
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language);

/**
 * A phrase as its parts, so that a blank can be filled with an element.
 * @template Blank
 * @param {string} key @param {Record<string, Blank | string | number>} blanks
 * @returns {(Blank | string)[]}
 */
export function phrase(key, blanks) {
  const text = words[key] ?? words[`${key}.${plurals.select(Number(blanks.count))}`];
  if (text === undefined) throw new Error(`No words for ${key}`);
  return text.split(/\{(\w+)\}/).map((part, index) => {
    const filled = index % 2 ? blanks[part] : part;
    if (filled === undefined) throw new Error(`Nothing to put for {${part}} in ${key}`);
    return typeof filled === "number" ? String(filled) : filled;
  });
}

/** @param {string} key @param {Record<string, string | number>} blanks */
export const t = (key, blanks = {}) => phrase(key, blanks).join("");

/** Takes in words that the page did not come with.
 * @param {Record<string, string>} more */
export const learn = (more) => Object.assign(words, more);

/** A host's own bot goes by the name that he gave it.
 * @param {string} bot */
export const botName = (bot) => words[`bot.${bot}.name`] ?? bot;

/** @param {string} bot */
export const botChoice = (bot) => words[`bot.${bot}.choice`] ?? t("bot.choice", { name: bot });

/** @param {string[]} items */
export const listed = (items) => lists.format(items);

/** @param {Named} seat */
export const nameOf = (seat) => seat.name ?? t(`pirate.${seat.pirate}.name`);
