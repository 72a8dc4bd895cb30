// Fair dice. The server's commitment is shown and kept first; only then does this device add bytes of its own.

import { byId } from "../lib/dom.js";
import { keepDice, keptDice, offeredBytes } from "../lib/local-storage.js";
import { attempt } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";

const BYTES = 16;

const randomBytes = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(BYTES)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export class DiceContribution {
  #id;
  #own;
  #commitment = byId("commitment").textContent ?? "";
  /** These two are used where localStorage is switched off. */
  #bytes = randomBytes();
  #accepted = false;
  /** @type {Promise<void> | undefined} */
  contributing;

  /** @param {string} id @param {OwnSeats} own */
  constructor(id, own) {
    this.#id = id;
    this.#own = own;
    keepDice(id, { commitment: this.#commitment });
  }

  /** @param {Api.Company} company */
  show({ commitment, seats, yours }) {
    const kept = keptDice(this.#id);
    const broken = commitment !== (kept?.commitment ?? this.#commitment);
    if (broken) return showStatus("broken");
    if (kept?.contribution || this.#accepted) return showStatus("added");
    showStatus("awaited");
    if (yours.length) this.contributing ??= this.#contribute(seats[yours[0]].pirate);
  }

  /** @param {string} pirate */
  async #contribute(pirate) {
    const bytes = offeredBytes(this.#id, this.#bytes);
    if (await attempt(this.#own.send(pirate, { order: "contribute", bytes }), () => showStatus("refused"))) {
      keepDice(this.#id, { commitment: this.#commitment, contribution: bytes });
      this.#accepted = true;
      showStatus("added");
    } else this.contributing = undefined; // the next news brings another try
  }
}

/** @param {"awaited" | "added" | "refused" | "broken"} status */
function showStatus(status) {
  byId("contribution").dataset.status = status;
  byId("contribution").textContent = t(`lobby.contribution.${status}`);
}
