import assert from "node:assert/strict";
import { test } from "node:test";
import { bareFragment, readInvitation } from "../../src/sjorovaron/web/static/js/lib/pasted-links.js";

const GAME = `games/${"0123456789abcdef".repeat(2)}`;
const LINK = `https://example.org/pirates/${GAME}`;
const TOKEN = `${"aB3_".repeat(7)}xyz-`;
const MARKS = [".", ")", ").", '"', "%22", "%E2%80%9D", "!?", "_", "*", ",", "?utm_source=chat", "&utm_medium=x"];

test("a fragment loses what a chat has put after it, and nothing of its own", () => {
  for (const fragment of ["", "#41", "#set-up", `#pass=${TOKEN}`, `#seat=${TOKEN}&seat=${TOKEN}`]) {
    for (const mark of fragment ? ["", ...MARKS] : [""]) assert.equal(bareFragment(fragment + mark), fragment);
  }
});

test("a link is found in whatever is pasted", () => {
  const replay = GAME.replace("games", "replays");
  const cases = [
    ...MARKS.map((mark) => [`Come and play (${LINK}${mark} at six`, GAME]),
    [`${LINK}?tv.`, `${GAME}?tv`],
    [`${LINK}?fbclid=tv&tv`, `${GAME}?tv`],
    [`${LINK}?tvilling=1`, GAME],
    [`”${LINK}#pass=${TOKEN}”, or the code BCD-FGH-JKL`, `${GAME}#pass=${TOKEN}`],
    [`${LINK.slice(0, 50)}\u200b${LINK.slice(50)}`.toUpperCase(), GAME],
    [`https://mail.example/?url=${encodeURIComponent(LINK)}&data=05`, GAME],
    [`<http://192.168.1.7:1699/${replay}#41>`, `${replay}#41`],
  ];
  for (const [pasted, path] of cases) assert.deepEqual(readInvitation(pasted), { path }, pasted);
});

test("a code is found in whatever is pasted", () => {
  const cases = [
    " bcd fgh jkl ",
    "b c d f g h j k l",
    "BCD–FGH—JKL.",
    "\u2066BCD\u00ad-FGH\u200b-JKL\u3164\u2069",
    "ＢＣＤ－ＦＧＨ－ＪＫＬ",
    "Scan it, or go to 192.168.1.7:1699 and type the codeBCD-FGH-JKL",
    "Hej! Gå till https://xzx-xzx-xzx.example.org och skriv koden ”bcd-fgh-jkl”.",
    "Koden är bcd fgh jkl, kom nu",
    "https://example.org/bcdfghjkl",
  ];
  for (const pasted of cases) assert.deepEqual(readInvitation(pasted), { code: "BCDFGHJKL" }, pasted);
  for (const pasted of ["BCD", "BCD-FGH-JK1", "Come and play with us", LINK.slice(0, -1)]) {
    assert.deepEqual(readInvitation(pasted), {}, pasted);
  }
});
