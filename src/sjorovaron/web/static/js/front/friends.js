// The ways into a lobby: a new one, or somebody else's by its code.

import { keepDice } from "../lib/local-storage.js";
import { address } from "../lib/page.js";
import { t } from "../lib/words.js";
import { ask, Refusal } from "../transport/http.js";

export async function openLobby() {
  const { id, commitment } = await ask("lobbies", { body: { draw_lots: true } });
  keepDice(id, { commitment });
  location.assign(address(`games/${id}`));
}

/** A whole link that is pasted in the box will do as well.
 * @param {string} typed */
export async function followCode(typed) {
  const linked = typed.trim().match(/games\/[0-9a-f]+(#\S+)?$/)?.[0];
  if (linked) return location.assign(address(linked));
  const code = typed.replace(/[\s\p{Pd}]/gu, "");
  if (!/^[a-z]{9}$/i.test(code)) throw new Refusal(t("front.not_a_code"), "no_such_code");
  location.assign(address(`games/${(await ask(`codes/${code}`)).id}`));
}
