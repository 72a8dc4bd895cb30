// The ways into a lobby: a new one, or somebody else's by its code.

import { address } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { withPassword } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { goToGame } from "../seats/tokens.js";
import { Refusal } from "../transport/refusal.js";

export async function openLobby() {
  goToGame(await withPassword(transport.openLobby), []);
}

/** A whole link that is pasted in the box will do as well.
 * @param {string} typed */
export async function followCode(typed) {
  const linked = typed.trim().match(/games\/[0-9a-f]+(#\S+)?$/)?.[0];
  if (linked) return location.assign(address(linked));
  const code = typed.replace(/[\s\p{Pd}]/gu, "");
  if (!/^[a-z]{9}$/i.test(code)) throw new Refusal(t("front.not_a_code"), "no_such_code");
  location.assign(address(`games/${(await transport.gameOfCode(code)).id}`));
}
