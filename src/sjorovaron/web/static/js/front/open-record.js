// Opens a downloaded record as a replay.

import { address } from "../lib/page.js";
import { t } from "../lib/words.js";
import { ask, Refusal } from "../transport/http.js";

const MOST_BYTES = 1024 * 1024;

/** @param {File} file */
export async function openRecord(file) {
  if (file.size > MOST_BYTES) throw new Refusal(t("front.record_too_large"), "too_large");
  const record = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (!record?.actions) throw new Refusal(t("front.not_a_record"), "bad_record");
  location.assign(address(`replays/${(await ask("replays", { body: file })).replay}`));
}
