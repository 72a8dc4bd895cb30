// An island's page: play on it, pass its link on, or print it.

import { openLobby, quickGame } from "../front/quick-game.js";
import { byId, find, onClick } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { keepIsland } from "../lib/my-islands.js";
import { data, language } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { press, pressToLeave } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { picked } from "../pickers/choices.js";
import { invitationCard } from "../seats/invitation-card.js";

if (!data.offered) keepIsland(data);
byId("invitation").append(invitationCard(data.invitation));

for (const [id, start] of Object.entries({ play: quickGame, "play-with-friends": openLobby }))
  onClick(id, () => pressToLeave(find(`#${id}`, HTMLButtonElement), byId("play-error"), () => start(data.id)));

onClick("print", () => press(byId("print"), byId("print-error"), print));

async function print() {
  const [status, paper] = [byId("print-status"), picked("paper")];
  status.textContent = t("island.printing");
  const pdf = await transport.printIsland(data.id, paper, language).finally(() => status.replaceChildren());
  download(pdf, `${data.name} ${paper}`, "pdf");
  status.textContent = t("island.printed");
}
