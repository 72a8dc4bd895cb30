// This device's seats in a game. Their tokens are kept twice: in its storage, and in a cookie that the server sets.

import { keepDice, keepGame, keptGames, tokensOf } from "../lib/local-storage.js";
import { pageAddress } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { attempt, withPassword } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { Refusal } from "../transport/refusal.js";

const MOST_TOKENS = 24;

export const isTelevision = new URLSearchParams(location.search).has("tv");

/** Keeps the seats of a new game, and goes to it. A browser that will not remember them gets them in the address.
 * @param {{ id: string, commitment?: string }} game @param {string[]} tokens */
export function goToGame({ id, commitment }, tokens) {
  if (commitment) keepDice(id, { commitment });
  const kept = !tokens.length || keepGame(id, tokens);
  location.assign(pageAddress(`games/${id}${kept ? "" : `#${tokens.map((token) => `seat=${token}`).join("&")}`}`));
}

/** @param {GameSetUp} wanted */
export async function startGame(wanted) {
  const seats = wanted.seats.map((seat) => ({ ...seat, auto: true }));
  const game = await withPassword((password) => transport.createGame({ ...wanted, seats }, password));
  const tokens = game.tokens.filter((token) => token !== null);
  goToGame(game, tokens);
}

/** Gathers the tokens from the address, the storage and the cookie, and keeps the valid ones.
 * @param {string} id @param {(words: string) => void} warn is told of a link or a seat that no longer works */
export async function ownTokens(id, warn = () => {}) {
  if (isTelevision) return [];
  // What stands after the # is seen by no server or proxy.
  const link = new URLSearchParams(location.hash.slice(1));
  const [linked, stored, pass] = [link.getAll("seat"), tokensOf(id), link.get("pass")];
  let tokens = [...new Set([...linked, ...stored])];
  let complaint = "";
  let unspent = "";
  if (pass) {
    const claimed = transport.takeSeat(id, { pass }).then(({ token }) => tokens.push(token));
    await attempt(claimed, ({ message, code }) => {
      complaint = message;
      if (code !== "unknown_pass") unspent = `pass=${encodeURIComponent(pass)}`;
    });
  }
  // It may be a rematch, which he has come to by its own link or code. His last game's tokens are valid there.
  const earlier = tokens.length ? [] : [...new Set(keptGames().flatMap((game) => game.tokens))].slice(0, MOST_TOKENS);
  tokens = await validTokens(id, tokens, earlier);
  const kept = (!tokens.length && !stored.length) || keepGame(id, tokens);
  const hash = [unspent, ...(kept ? [] : tokens.map((token) => `seat=${token}`))].filter(Boolean).join("&");
  history.replaceState(history.state, "", location.pathname + location.search + (hash && `#${hash}`));

  if (complaint) warn(complaint);
  else if (!kept) warn(t("table.no_memory"));
  else if (!tokens.length && linked.length) warn(t("table.seat_lost"));
  else if (!tokens.length && stored.length) warn(t("seating.lost"));
  return tokens;
}

/** Keeps a new seat's token beside the others, and returns them all.
 * @param {string} id @param {string[]} tokens @param {string} token */
export function addToken(id, tokens, token) {
  const all = [...new Set([...tokens, ...tokensOf(id), token])];
  keepGame(id, all);
  return validTokens(id, all);
}

/** Forgets the tokens that the news gives no seat, but none that another tab has added. Returns the valid ones.
 * @param {string} id @param {string[]} tokens @param {(number | null)[]} seats @param {boolean} over */
export function keepSeats(id, tokens, seats, over = false) {
  const good = tokens.filter((_, index) => seats[index] !== null);
  if (tokens.length) keepGame(id, [...good, ...tokensOf(id).filter((token) => !tokens.includes(token))], over);
  return good;
}

/** If the server cannot be asked, `tokens` count as valid, and `guesses` do not.
 * @param {string} id @param {string[]} tokens @param {string[]} guesses @returns {Promise<string[]>} */
async function validTokens(id, tokens, guesses = []) {
  try {
    return (await transport.validTokens(id, [...tokens, ...guesses])).tokens;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return tokens;
  }
}
