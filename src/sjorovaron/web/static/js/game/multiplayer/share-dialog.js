// The dialog that hands out a link: to watch, to a seat, or to the replay.

import { byId, find, html } from "../../lib/dom.js";
import { address } from "../../lib/page.js";
import { transport } from "../../lib/page-transport.js";
import { t } from "../../lib/words.js";
import { invitationCard } from "../../seats/invitation-card.js";

/** @param {string} kind @param {string} name whom it is about @param {Element[]} cards */
function open(kind, name, ...cards) {
  byId("link-title").textContent = t(`multiplayer.link.${kind}.title`, { name });
  byId("link-note").textContent = t(`multiplayer.link.${kind}.note`, { name });
  byId("link-cards").replaceChildren(...cards);
  find("#share-dialog", HTMLDialogElement).showModal();
}

/** @param {URL} link */
const plainCard = (link) => invitationCard({ link: link.href });

/** While the server listens to its own machine alone, another browser there can still follow the link.
 * @param {Api.Invitation} offered @param {string} path @param {string | null} [code] */
function cards(offered, path, code) {
  const card = invitationCard(offered, { code });
  return offered.link ? [card] : [card, html("h3", {}, t("multiplayer.link.local")), plainCard(address(path))];
}

/** @param {Api.Company} company */
export async function showInvitation({ id, code }) {
  open("watch", "", ...cards(await transport.invitation(id), `games/${id}`, code));
}

/** @param {string} kind @param {string} id @param {string} name
 * @param {Api.CommandDone} answer */
export function showPass(kind, id, name, { pass, invitation: offered }) {
  open(kind, name, ...cards(offered ?? {}, `games/${id}#pass=${pass}`));
}

/** @param {Api.Company} company */
export async function showReplayLink({ id, replay }) {
  const [{ front }, path] = [await transport.invitation(id), `replays/${replay}`];
  open("replay", "", plainCard(front ? new URL(path, front.replace(/\/?$/, "/")) : address(path)));
}
