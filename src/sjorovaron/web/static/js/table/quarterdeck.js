// The table's dialog: inviting, the seats, pausing, and the host's terms.

import { remove } from "../api.js";
import { byId, find, html } from "../dom.js";
import { t } from "../lib/words.js";
import { address } from "../page.js";
import { drawBerths } from "./berths.js";
import { duration } from "./clock.js";
import { confirmed } from "./confirm.js";
import { showInvitation, showPass } from "./links.js";
import { attempt } from "./tidings.js";

/** @import { Party } from "./party.js" */

const CLOCKS = [60, 120, 300, 3600, 86_400];
const FOR_GOOD = ["leave", "free", "reissue", "end", "delete"];

const dialog = find("#quarterdeck", HTMLDialogElement);
const clock = find("#turn-clock", HTMLSelectElement);
const freeTalk = find("#free-talk", HTMLInputElement);

export class Quarterdeck {
  #party;
  #state;
  #terms = "";
  /** @type {string | undefined} The pirate whose pass is being shown. */
  #offered;

  /** @param {Party} party @param {() => State} state */
  constructor(party, state) {
    this.#party = party;
    this.#state = state;
    for (const each of dialog.querySelectorAll("button[data-verb]")) {
      each.addEventListener("click", () => this.#press(each.getAttribute("data-verb") ?? "", party.yours[0]));
    }
    clock.addEventListener("change", () => this.#change({ clock: Number(clock.value) || null }));
    freeTalk.addEventListener("change", () => this.#change({ free_talk: freeTalk.checked }));
  }

  open() {
    byId("quarterdeck-error").textContent = "";
    this.draw();
    if (!dialog.open) dialog.showModal();
  }

  /** @param {LiveNews} news */
  hear({ talk }) {
    const link = find("#link", HTMLDialogElement);
    if (link.open && talk?.some(({ kind, who }) => kind === "claimed" && who?.pirate === this.#offered)) {
      link.close();
      dialog.close();
    }
    this.draw();
  }

  draw() {
    const { company, yours, host, alone, over } = this.#party;
    const paused = company.stage === "paused";
    drawBerths(this.#party, this.#state(), (verb, seat) => this.#press(verb, seat));
    byId("pause").hidden = !yours.length || over || paused || (alone && !company.clock);
    byId("resume").hidden = !yours.length || !paused;
    byId("terms").hidden = host === undefined || over || (alone && !company.clock);
    byId("end-game").hidden = host === undefined || over;
    byId("delete-game").hidden = host === undefined;
    byId("watching").textContent = company.onlookers ? t("company.onlookers", { count: company.onlookers }) : "";

    // Only when they change, since he may be in the middle of choosing.
    const terms = String([company.clock, company.free_talk]);
    if (terms === this.#terms) return;
    this.#terms = terms;
    const times = [...new Set([0, ...CLOCKS, company.clock ?? 0])].sort((a, b) => a - b);
    clock.replaceChildren(
      ...times.map((value) => html("option", { value }, value ? duration(value) : t("company.no_clock"))),
    );
    clock.value = String(company.clock ?? 0);
    freeTalk.checked = company.free_talk;
  }

  /** @param {string} verb @param {number} seat */
  async #press(verb, seat) {
    const name = seat === undefined ? "" : this.#party.name(seat);
    if (FOR_GOOD.includes(verb) && !(await confirmed(verb, name))) return;
    this.#try(this.#do(verb, seat, name));
  }

  /** @param {string} verb @param {number} seat @param {string} name */
  async #do(verb, seat, name) {
    const { company, seats, yours, host, order, token } = this.#party;
    const pirate = seats[seat]?.pirate;
    this.#offered = verb === "invite" ? undefined : pirate;
    switch (verb) {
      case "invite":
        return showInvitation(company);
      case "move":
        return showPass(verb, company.id, name, await order({ order: verb }, seat));
      case "reissue":
      case "give_away":
        return showPass(verb, company.id, name, await order({ order: "reissue", pirate }));
      case "stand_in":
      case "free":
        return order({ order: verb, pirate });
      case "delete":
        await remove(company.id, token(host ?? seat));
        return location.assign(address(""));
      case "step_away":
        await order({ order: "stand_in", pirate }, seat);
        break;
      case "take_over":
        await order(
          { order: verb, pirate },
          yours.find((ours) => this.#state().pirates[ours].out),
        );
        break;
      case "return":
      case "leave":
        await order({ order: verb }, seat);
        break;
      default:
        await order({ order: verb });
    }
    // What these do is seen at the table.
    dialog.close();
  }

  /** @param {object} terms */
  #change(terms) {
    this.#try(this.#party.order({ order: "terms", ...terms }));
  }

  /** @param {Promise<unknown>} request */
  #try(request) {
    const error = byId("quarterdeck-error");
    error.textContent = "";
    attempt(request, (why) => {
      error.textContent = why;
      error.scrollIntoView({ block: "nearest" });
      this.#terms = "";
      this.draw();
    });
  }
}
