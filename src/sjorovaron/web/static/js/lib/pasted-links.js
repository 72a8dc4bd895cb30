// Links and codes as they come out of a chat: inside a sentence, with marks round them, or with tracking added.

const PAGE = /(?:games|replays)\/[0-9a-f]{32}|islands\/(?:[0-9a-f]{64}|new-[a-z]+-\d+)/i;
// As in table/state/lobby_codes.py, a code has no vowels, and so cannot be mistaken for a sentence's words.
const THREE = "[BCDFGHJKLMNPQRSTVWXZ]{3}";
const CODE_WITH_DASHES = new RegExp(`${THREE}\\p{Pd}${THREE}\\p{Pd}${THREE}`, "giu");
const CODE_AMONG_WORDS = new RegExp(`\\b${THREE}[\\s\\p{Pd}]*${THREE}[\\s\\p{Pd}]*${THREE}\\b`, "giu");

/** A link's #fragment, without what a chat has put after it.
 * @param {string} hash */
export function bareFragment(hash) {
  // A token has a fixed length, and may itself end with a dash.
  const tokens = hash.match(/\b(?:seat|pass)=[\w-]{32}/g);
  return tokens ? `#${tokens.join("&")}` : hash.replace(/(\?|&utm_).*/, "").replace(/(%[0-9a-f]{2}|[^a-z0-9])+$/i, "");
}

/** The page that a pasted text links to, from the front page; or else the code in it.
 * @param {string} pasted @returns {{ path?: string, code?: string }} */
export function readInvitation(pasted) {
  const text = pasted.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const link = text
    .split(/\s/)
    .map(unescaped)
    .find((word) => PAGE.test(word));
  if (link) {
    const [before, fragment = ""] = link.slice(link.search(PAGE)).split("#");
    const television = /[?&]tv(?![a-z0-9])/i.test(before) ? "?tv" : "";
    return { path: `${before.match(PAGE)?.[0].toLowerCase()}${television}${bareFragment(`#${fragment}`)}` };
  }
  // Any nine letters alone are tried, so that a mistyped code is called one.
  const alone = text.replace(/[^\p{L}\p{N}]/gu, "").match(/^[a-z]{9}$/i);
  const code = (alone ?? text.match(CODE_WITH_DASHES) ?? text.match(CODE_AMONG_WORDS))?.at(-1);
  return code ? { code: code.replace(/[^a-z]/gi, "").toUpperCase() } : {};
}

/** Mail and chat services wrap a link in one of their own, percent-encoded.
 * @param {string} word */
const unescaped = (word) =>
  word.replace(/%([2-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
