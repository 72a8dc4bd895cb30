// Opens a downloaded record as a replay.

import { address } from "../lib/page.js";
import { transport } from "../lib/page-transport.js";
import { withPassword } from "../lib/refusal-handling.js";
import { t } from "../lib/words.js";
import { Refusal } from "../transport/refusal.js";

const MOST_BYTES = 1024 * 1024;

/** @param {File} file */
export async function openRecord(file) {
  if (file.size > MOST_BYTES) throw new Refusal(t("front.record_too_large"), "too_large");
  const record = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (!record?.actions) throw new Refusal(t("front.not_a_record"), "bad_record");
  const { replay } = await withPassword((password) => transport.importRecord(file, password));
  location.assign(address(`replays/${replay}`));
}
