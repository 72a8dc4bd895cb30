// The pirates' cards, and the phase: who is to play, who holds what, who is wounded and for how long.

import { button, byId, find, html, icon, picture, portrait, redraw } from "../../lib/dom.js";
import { botName, t } from "../../lib/words.js";

/** @type {Api.GameState} */
let shown;

/** @param {Board} board @param {Players} players @param {Api.GameState} state */
export function drawPirateCards(board, players, state) {
  const count = players.seats.length;
  // The cards outlast a change of player, so that none loses the focus.
  const pirates = players.seats.map((seat) => seat.pirate);
  redraw(byId("pirate-cards"), pirates, () => {
    byId("pirate-cards").style.setProperty("--across", String(count > 4 ? 3 : count));
    return pirates.map((pirate, seat) => html("li", {}, card(board, pirate, seat)));
  });
  shown = state;
  for (const [seat, each] of byId("pirate-cards").querySelectorAll(".pirate-card").entries()) {
    const { pieces, knows, wounded, swimming, out } = state.pirates[seat];
    const roles = [state.chest, state.rider, state.casting_off, state.winner].map((role) => role === seat);
    each.classList.toggle("out", out);
    each.setAttribute("aria-current", String(seat === state.turn && !state.ending));
    redraw(find(".card-name", HTMLElement, each), [players.seats[seat], players.isYou(seat)], () =>
      nameLine(players, seat),
    );
    redraw(find(".holds", HTMLElement, each), [pieces, knows, wounded, swimming, out, roles, state.phase], () => [
      ...holdings(state, seat),
      ...conditions(state, seat),
    ]);
  }
  for (const phase of document.querySelectorAll("#phases li")) {
    if (phase.getAttribute("data-phase") === state.phase.replace("setup", "battle"))
      phase.setAttribute("aria-current", "step");
    else phase.removeAttribute("aria-current");
  }
}

/** @param {Players} players @param {number} seat */
function nameLine(players, seat) {
  const { pirate, name, bot, namesake } = players.seats[seat];
  const you = players.isYou(seat) && !name;
  const aside = bot ? botName(bot) : (name || you) && !namesake && t(`pirate.${pirate}.name`);
  return [bot && icon("bot"), html("b", {}, you ? t("you.name") : players.name(seat)), html("small", {}, aside)];
}

/** @param {Board} board @param {string} pirate @param {number} seat */
function card(board, pirate, seat) {
  const locate = () => {
    const { at } = shown.pirates[seat];
    if (at) board.camera.locate([board.grid.centre(at)]);
  };
  const lines = ["card-name", "holds"].map((kind) => html("span", { class: kind }));
  const presence = html("span", { class: "presence" });
  return button({ class: "pirate-card", "data-seat": seat }, locate, portrait(pirate), ...lines, presence);
}

/** Each fact is a picture, with words beside it where there is room and always for a screen reader.
 * @param {string} kind @param {string} words @param {(Node | string)[]} parts */
export const fact = (kind, words, ...parts) =>
  html("span", { class: kind, role: "img", title: words, "aria-label": words }, ...parts);

/** @param {string} kind @param {string} words @param {Element} sign */
export const labelledFact = (kind, words, sign, brief = "") =>
  fact(kind, words, sign, html("span", { class: "long" }, words), html("span", { class: "brief" }, brief));

/** @param {Api.GameState} state @param {number} seat */
function holdings(state, seat) {
  const { pieces, knows, out } = state.pirates[seat];
  if (state.chest === seat || state.rider === seat)
    return [labelledFact("chest", t("card.chest"), picture("chest", 26, 22))];
  if (state.phase === "flight" || out) return [];
  const scraps = Array.from({ length: pieces || 1 }, () => picture("piece", 17, 21));
  return [
    fact(pieces ? "pieces" : "pieces none", t("card.pieces", { count: pieces }), ...scraps, String(pieces)),
    knows && labelledFact("knows", t("card.knows"), icon("map")),
  ];
}

/** @param {Api.GameState} state @param {number} seat */
function conditions(state, seat) {
  const { wounded, swimming, out } = state.pirates[seat];
  if (seat === state.winner) return [labelledFact("alarm", t("card.won"), icon("end"))];
  const wound = wounded ? t("card.wounded", { count: wounded }) : t("card.rising");
  return [
    out && labelledFact("", t("card.out"), icon("skull")),
    wounded !== null && labelledFact("alarm", wound, icon("bandage"), String(wounded || "!")),
    swimming && labelledFact("", t("card.swimming"), icon("float")),
    seat === state.rider && labelledFact("", t("card.rider"), icon("sail")),
    seat === state.casting_off && labelledFact("alarm", t("card.casting_off"), icon("home")),
  ];
}
