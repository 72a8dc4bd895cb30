// The lobby's seats: who has come so far, what the host can do about it, and whom all are waiting for.

import { isSure } from "../lib/confirm-dialog.js";
import { arrange, byId, find, html, icon, portrait, redraw, toolButton } from "../lib/dom.js";
import { hasCharacter } from "../lib/levels.js";
import { data } from "../lib/page.js";
import { guardNew } from "../lib/presses.js";
import { press } from "../lib/refusal-handling.js";
import { botChoice, listed, nameOf, t } from "../lib/words.js";
import { showOnJetty } from "../pickers/jetty.js";

const MIN_SEATS = 2;

export class SeatList {
  #own;
  #openDialog;
  /** By pirate. A row stays as long as its seat, and so keeps the focus.
   * @type {Map<string, HTMLElement> | undefined} */
  #rows;
  #error = byId("seat-error");
  #start = find("#start", HTMLButtonElement);
  #botButtons = [...byId("add-seats").querySelectorAll("button")].filter((adder) => adder.dataset.bot);

  /** @param {OwnSeats} own @param {(seat: Api.SeatStatus) => void} openDialog */
  constructor(own, openDialog) {
    this.#own = own;
    this.#openDialog = openDialog;
    for (const adder of this.#botButtons) {
      adder.addEventListener("click", () => {
        guardNew([adder]); // a double tap adds one
        this.#command(adder, { order: "add_bot", bot: adder.dataset.bot });
      });
    }
    this.#start.addEventListener("click", () => this.#command(this.#start, { order: "start" }));
  }

  /** @param {Api.Company} company */
  show({ seats, yours, onlookers }) {
    const before = this.#rows;
    const rows = seats.map((seat, index) => this.#row(before?.get(seat.pirate), seat, yours.includes(index)));
    this.#rows = new Map(seats.map((seat, index) => [seat.pirate, rows[index]]));
    arrange(byId("seat-list"), rows);
    const come = seats.filter((seat) => before && !before.has(seat.pirate)).map(nameOf);
    if (come.length) byId("arrivals").textContent = t("lobby.came", { names: listed(come) });
    showOnJetty([...this.#rows.keys()]);

    const { isHost } = this.#own;
    // A row more or less moves the buttons below, perhaps under a finger that was meant for another.
    if (before && before.size !== seats.length) guardNew([this.#start]);
    byId("add-seats").hidden = !yours.length || seats.length === data.pirates.length;
    for (const adder of this.#botButtons) adder.hidden = !isHost;
    byId("start-bar").hidden = !isHost;
    this.#start.disabled = seats.length < MIN_SEATS;
    const waiting = isHost ? hostStatus(seats) : guestStatus(seats);
    redraw(byId("waiting"), waiting, () => [waiting]);
    byId("onlookers").hidden = !onlookers || !yours.length;
    byId("onlookers").textContent = t("lobby.onlookers", { count: onlookers });
  }

  /** @param {HTMLElement | undefined} old @param {Api.SeatStatus} seat @param {boolean} yours */
  #row(old, seat, yours) {
    const row =
      old ??
      html("li", { "data-pirate": seat.pirate }, portrait(seat.pirate), html("p"), html("div", { class: "tools" }));
    const [, words, tools] = row.children;
    row.classList.toggle("yours", yours);
    row.classList.toggle("absent", !seat.bot && !seat.here);
    redraw(words, [seat, yours], () => describe(seat, yours));
    redraw(tools, [nameOf(seat), seat.bot, yours, !yours && this.#own.isHost], () => this.#tools(seat, yours));
    return row;
  }

  /** @param {Api.SeatStatus} seat @param {boolean} yours */
  #tools(seat, yours) {
    const [name, { pirate }] = [nameOf(seat), seat];
    /** @param {string} kind @param {string} picture @param {(pressed: HTMLElement) => void} action */
    const tool = (kind, picture, action) => {
      const made = toolButton(picture, t(`lobby.tool.${kind}`, { name }), () => action(made));
      made.classList.add(kind);
      return made;
    };
    if (yours) {
      return [
        tool("change", "quill", () => this.#openDialog(seat)),
        tool("leave", "close", async (pressed) => {
          if (!(await isSure(t("lobby.leave_sure", { name }), t("lobby.leave")))) return;
          press(pressed, this.#error, () => this.#own.send(pirate, { order: "leave" }));
        }),
      ];
    }
    if (!this.#own.isHost) return [];
    return [
      tool("free", "close", async (pressed) => {
        if (!seat.bot && !(await isSure(t("lobby.free_sure", { name }), t("lobby.free")))) return;
        this.#command(pressed, { order: "free", pirate });
      }),
    ];
  }

  /** @param {HTMLElement} pressed @param {Command} command */
  #command(pressed, command) {
    press(pressed, this.#error, () => this.#own.sendAsHost(command));
  }
}

/** @param {Api.SeatStatus} seat @param {boolean} yours */
function describe(seat, yours) {
  const presence = yours ? "yours" : seat.unclaimed ? "unclaimed" : seat.here ? "here" : "absent";
  const who = seat.bot
    ? html("span", {}, icon("bot"), botChoice(seat.bot))
    : html("span", { class: `presence ${presence}` }, t(`lobby.presence.${presence}`));
  return [
    html("b", { dir: "auto" }, nameOf(seat)),
    seat.name && !seat.namesake && html("i", {}, ` ${t(`pirate.${seat.pirate}.name`)}`),
    hasCharacter(seat) && html("span", { class: "style" }, t(`pirate.${seat.pirate}.style`)),
    html("small", {}, who, seat.host && html("span", { class: "host" }, icon("tricorne"), t("lobby.host"))),
    hasCharacter(seat) && html("small", { class: "habit" }, t(`pirate.${seat.pirate}.habit`)),
  ];
}

/** @param {Api.SeatStatus[]} seats */
function hostStatus(seats) {
  if (seats.length < MIN_SEATS) return t("lobby.too_few");
  const absent = seats.filter((seat) => !seat.bot && !seat.here).map(nameOf);
  return absent.length ? t("lobby.absent", { names: listed(absent) }) : t("lobby.ready");
}

/** A deputy who is here is the one to wait for, rather than the host who is not.
 * @param {Api.SeatStatus[]} seats */
function guestStatus(seats) {
  const hosts = seats.filter((seat) => seat.host);
  const host = hosts.find((seat) => seat.here) ?? hosts.at(0);
  return host ? t("lobby.waiting", { name: nameOf(host) }) : t("lobby.nobody");
}
