// The set-up: seats, island and rules. It opens as it was last used.

import { byId, find, onClick, portrait } from "../lib/dom.js";
import { recall, remember } from "../lib/local-storage.js";
import { data } from "../lib/page.js";
import { pressToLeave } from "../lib/refusal-handling.js";
import { startGame } from "../seats/tokens.js";

const MIN_SEATS = 2;

/** @type {string[]} */
const pirates = data.pirates;
const form = find("#set-up-form", HTMLFormElement);
const lots = find("[name=draw_lots]", HTMLInputElement);
const hitFaces = find("[name=hit_faces]", HTMLSelectElement);
const lethal = find("[name=lethal]", HTMLSelectElement);
const hints = find("[name=hints]", HTMLSelectElement);
const islands = [...form.querySelectorAll("input")].filter((input) => input.name === "island");

/** @returns {Api.SeatShown[]} */
export const usualSeats = () =>
  [null, "deckhand", "mate", "deckhand"].map((bot, seat) => ({ pirate: pirates[seat], name: null, bot }));

/** @type {Required<GameSetUp> | null} */
const last = recall("set-up");
const seats = last?.seats ?? usualSeats();
// The host may have stopped offering a bot of his own.
for (const seat of seats) if (seat.bot && !data.bots.includes(seat.bot)) seat.bot = "mate";
if (last) {
  lots.checked = last.draw_lots;
  hitFaces.value = String(last.rules.hit_faces);
  lethal.value = String(last.rules.lethal);
  hints.value = String(last.hints ?? null);
  for (const input of islands) if (input.value === last.island) input.checked = true;
}

export function openSetUp() {
  drawSeats();
  find("#set-up", HTMLDialogElement).showModal();
}

/** @param {string} [focus] the control that had the focus before the rows were drawn anew */
function drawSeats(focus) {
  byId("seats").replaceChildren(...seats.map(seatRow));
  byId("add-seat").hidden = seats.length === pirates.length;
  if (focus) find(focus, HTMLElement).focus();
}

/** @param {Api.SeatShown} seat @param {number} index */
function seatRow(seat, index) {
  const row = document.importNode(find("#seat", HTMLTemplateElement).content, true);
  const pirate = find(".pirate", HTMLSelectElement, row);
  const player = find(".player", HTMLSelectElement, row);
  const name = find(".text-field", HTMLInputElement, row);
  const earlier = find(".earlier", HTMLButtonElement, row);
  const remove = find(".remove", HTMLButtonElement, row);
  /** @param {string} control @param {number} at */
  const redraw = (control, at = index) => drawSeats(`.seat:nth-child(${at + 1}) ${control}`);

  find(".portrait", HTMLElement, row).replaceWith(portrait(seat.pirate));
  pirate.value = seat.pirate;
  player.value = seat.bot ?? "";
  player.classList.toggle("person", !seat.bot);
  name.value = seat.name ?? "";
  name.hidden = Boolean(seat.bot);
  earlier.hidden = lots.checked;
  earlier.disabled = index === 0;
  remove.disabled = seats.length === MIN_SEATS;

  pirate.addEventListener("change", () => {
    const holder = seats.find((other) => other.pirate === pirate.value);
    if (holder) holder.pirate = seat.pirate;
    seat.pirate = pirate.value;
    redraw(".pirate");
  });
  player.addEventListener("change", () => {
    seat.bot = player.value || null;
    redraw(".player");
  });
  name.addEventListener("input", () => {
    seat.name = name.value;
  });
  earlier.addEventListener("click", () => {
    seats.splice(index - 1, 0, ...seats.splice(index, 1));
    redraw(".pirate", index - 1);
  });
  remove.addEventListener("click", () => {
    seats.splice(index, 1);
    drawSeats("#add-seat");
  });
  return row;
}

lots.addEventListener("change", () => drawSeats());

onClick("add-seat", () => {
  const [pirate] = pirates.filter((free) => !seats.some((seat) => seat.pirate === free));
  seats.push({ pirate, name: null, bot: "deckhand" });
  drawSeats(".seat:last-child .player");
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const wanted = {
    island: (islands.find((input) => input.checked) ?? islands[0]).value,
    seats: seats.map((seat) => ({ ...seat, name: seat.bot ? null : seat.name })),
    rules: { hit_faces: Number(hitFaces.value), lethal: JSON.parse(lethal.value) },
    draw_lots: lots.checked,
    hints: JSON.parse(hints.value),
  };
  remember("set-up", wanted);
  pressToLeave(find("#start", HTMLButtonElement), byId("set-up-error"), () => startGame(wanted));
});
