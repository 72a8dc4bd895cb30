// The front page's ways to other people: a new lobby, or a code.

import { byId, find } from "../lib/dom.js";
import { address } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { readInvitation } from "../lib/pasted-links.js";
import { pressToLeave } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { Refusal } from "../transport/refusal.js";
import { openLobby } from "./quick-game.js";

export function offerFriends() {
  const friends = find("#play-with-friends", HTMLButtonElement);
  friends.addEventListener("click", () => pressToLeave(friends, byId("play-error"), openLobby));

  const codeForm = find("#by-code", HTMLFormElement);
  const codeField = find("#code", HTMLInputElement);
  codeForm.addEventListener("submit", (event) => {
    event.preventDefault();
    pressToLeave(find("#follow-code", HTMLButtonElement), byId("code-error"), () => followCode(codeField.value));
  });

  // A code that was typed in the address bar, or a press on a static site. Back must not follow either again.
  const query = new URLSearchParams(location.search);
  const code = query.get("code");
  if (code || query.has("friends")) history.replaceState(null, "", location.pathname);
  if (code) {
    codeField.value = code;
    codeForm.requestSubmit();
  } else if (query.has("friends")) pressToLeave(friends, byId("play-error"), openLobby);
}

/** @param {string} typed a code, a link, or a whole invitation */
async function followCode(typed) {
  const { path, code } = readInvitation(typed);
  if (path) return location.assign(address(path));
  if (!code) throw new Refusal(t("front.no_code_in_it"), "no_such_code");
  location.assign(address(`games/${(await transport.gameOfCode(code)).id}`));
}
