// The table's menu: inviting, the seats, pausing, and the host's settings.

import { clockLengths, clockWords } from "../../lib/clock-lengths.js";
import { isSure } from "../../lib/confirm-dialog.js";
import { byId, find, html } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { forgetGame } from "../../lib/local-storage.js";
import { pageAddress, staticSite } from "../../lib/page.js";
import { transport } from "../../lib/page-transport.js";
import { attempt } from "../../lib/refusal-handling.js";
import { t } from "../../lib/words.js";
import { drawSeatList } from "./seat-list.js";
import { showInvitation, showPass } from "./share-dialog.js";

/** @import { SeatRequests } from "../../seats/seat-requests.js" */

const IRREVERSIBLE = ["leave", "free", "reissue", "end", "delete"];

const dialog = find("#table-menu", HTMLDialogElement);
const clock = find("#turn-clock", HTMLSelectElement);
const freeTalk = find("#free-talk", HTMLInputElement);

const savedName = () => `sjorovaron ${new Date().toLocaleString("sv").slice(0, 16)}`;

export class TableMenu {
  #roster;
  #state;
  #requests;
  #settings = "";
  /** @type {string | undefined} The pirate whose pass is being shown. */
  #offered;

  /** @param {Roster} roster @param {() => Api.GameState} state @param {SeatRequests} requests */
  constructor(roster, state, requests) {
    this.#requests = requests;
    this.#roster = roster;
    this.#state = state;
    for (const each of dialog.querySelectorAll("button[data-verb]")) {
      each.addEventListener("click", () => this.#press(each.getAttribute("data-verb") ?? "", roster.yours[0]));
    }
    clock.addEventListener("change", () => this.#change({ clock: Number(clock.value) || null }));
    freeTalk.addEventListener("change", () => this.#change({ free_talk: freeTalk.checked }));
  }

  open() {
    byId("table-menu-error").textContent = "";
    this.draw();
    if (!dialog.open) dialog.showModal();
  }

  /** @param {Api.News} news */
  receive({ talk }) {
    const link = find("#share-dialog", HTMLDialogElement);
    if (link.open && talk?.some(({ kind, who }) => kind === "claimed" && who?.pirate === this.#offered)) {
      link.close();
      dialog.close();
    }
    this.draw();
  }

  draw() {
    const { company, yours, hostSeat, alone, over } = this.#roster;
    const paused = company.stage === "paused";
    drawSeatList(this.#roster, this.#state(), (verb, seat) => this.#press(verb, seat));
    byId("pause").hidden = !yours.length || over || paused || (alone && !company.clock);
    byId("resume").hidden = !yours.length || !paused;
    byId("table-settings").hidden = hostSeat === undefined || over || (alone && !company.clock);
    byId("end-game").hidden = hostSeat === undefined || over;
    byId("delete-game").hidden = hostSeat === undefined;
    byId("watching").textContent = company.onlookers ? t("multiplayer.onlookers", { count: company.onlookers }) : "";

    // Only when they change, since he may be in the middle of choosing.
    const settings = String([company.clock, company.free_talk]);
    if (settings === this.#settings) return;
    this.#settings = settings;
    clock.replaceChildren(
      ...clockLengths(company.clock).map((seconds) => html("option", { value: seconds ?? 0 }, clockWords(seconds))),
    );
    clock.value = String(company.clock ?? 0);
    freeTalk.checked = company.free_talk;
  }

  /** @param {string} verb @param {number} seat */
  async #press(verb, seat) {
    const name = seat === undefined ? "" : this.#roster.name(seat);
    const words = (/** @type {string} */ part) => t(`multiplayer.confirm.${verb}.${part}`, { name });
    const note = () => (staticSite && verb !== "leave" ? t(`local.confirm.${verb}`) : words("note"));
    if (IRREVERSIBLE.includes(verb) && !(await isSure(words("title"), words("yes"), note()))) return;
    this.#try(this.#do(verb, seat, name));
  }

  /** @param {string} verb @param {number} seat @param {string} name */
  async #do(verb, seat, name) {
    const { company, seats, yours, hostSeat, send, token } = this.#roster;
    const pirate = seats[seat]?.pirate;
    const ourSeatOut = yours.find((ours) => this.#state().pirates[ours].out);
    this.#offered = verb === "invite" ? undefined : pirate;
    switch (verb) {
      case "invite":
        return showInvitation(company);
      case "move":
        return showPass(verb, company.id, name, await send({ order: verb }, seat));
      case "reissue":
      case "give_away":
        return showPass(verb, company.id, name, await send({ order: "reissue", pirate }));
      case "stand_in":
      case "free":
        return send({ order: verb, pirate });
      case "delete":
        await transport.deleteGame(company.id, token(hostSeat ?? seat));
        forgetGame(company.id);
        return location.assign(pageAddress(""));
      case "save":
        return download(new Blob([await transport.recordText({ game: company.id })]), savedName(), "json");
      case "ask":
        await this.#requests.ask(pirate);
        break;
      case "step_away":
        await send({ order: "stand_in", pirate }, seat);
        break;
      case "take_over":
        await send({ order: verb, pirate }, ourSeatOut);
        break;
      case "return":
      case "leave":
        await send({ order: verb }, seat);
        break;
      default:
        await send({ order: verb });
    }
    // What these do is seen on the board.
    dialog.close();
  }

  /** @param {object} settings */
  #change(settings) {
    this.#try(this.#roster.send({ order: "terms", ...settings }));
  }

  /** @param {Promise<unknown>} request */
  #try(request) {
    const error = byId("table-menu-error");
    error.textContent = "";
    attempt(request, ({ message }) => {
      error.textContent = message;
      error.scrollIntoView({ block: "nearest" });
      this.#settings = "";
      this.draw();
    });
  }
}
