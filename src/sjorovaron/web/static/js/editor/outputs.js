// What can be made of the draft: a finished one, a file, a game, or a page to share.

import { quickGame } from "../front/quick-game.js";
import { byId, onClick } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { keepIsland } from "../lib/my-islands.js";
import { address } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { press, withPassword } from "../lib/refusal-handling.js";
import { inLanguage, t } from "../lib/words.js";

/** @param {Editor} editor @param {import("./work.js").Work} work */
export function mountOutputs(editor, work) {
  /** @param {string} id @param {() => Promise<unknown>} action */
  const offer = (id, action) => onClick(id, () => press(byId(id), byId("output-error"), action));
  const file = () => transport.draftFile(work.draft, work.source);

  /** @param {(id: string) => unknown} next */
  async function store(next) {
    if (!(await editor.requireSound())) return;
    const [name, text] = [inLanguage(work.draft.name), await file()];
    const { id } = await withPassword((password) => transport.storeIsland(text, password));
    keepIsland({ id, name });
    work.savedElsewhere();
    await next(id);
  }

  offer("finish", async () => {
    const before = work.draft;
    const { draft } = await transport.finishDraft(before, Math.floor(Math.random() * 2 ** 32));
    if (work.draft !== before) return editor.say(t("editor.changed_meanwhile"));
    editor.change(draft);
    if (await editor.requireSound()) editor.say(t("editor.finished"));
  });
  offer("save-file", async () => {
    download(new Blob([await file()], { type: "application/toml" }), inLanguage(work.draft.name) ?? "", "toml");
    work.savedElsewhere();
    editor.say(t("editor.saved"));
  });
  offer("play", () => store(quickGame));
  offer("share", () => store((id) => location.assign(address(`islands/${id}`))));
  editor.onChange(() => byId("output-error").replaceChildren());
}
