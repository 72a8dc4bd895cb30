// What each folder of scripts must keep out of.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { read } from "./samples.js";

const WEB = "src/sjorovaron/web";
const sources = readdirSync(new URL(`../../${WEB}`, import.meta.url), { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(js|html)$/.test(path))
  .map((path) => [path, read(`${WEB}/${path}`).replace(/\/\*.*?\*\/|(^| )\/\/ [^\n]*/gms, "")]);

function assertNone(pattern, where) {
  const files = sources.filter(([path]) => where(path));
  assert.ok(files.length > 2);
  assert.deepEqual(
    files.flatMap(([path, code]) => [...code.matchAll(pattern)].map(([found]) => `${path}: ${found}`)),
    [],
  );
}

test("only the transport talks to the host", () => {
  const outside = (path) => !/\/(transport|workers)\//.test(path);
  assertNone(/\b(fetch|WebSocket|XMLHttpRequest|EventSource|sendBeacon)\b|\bapi\//g, outside);
  assertNone(/transport\/(?!refusal)[\w/-]+\.js/g, (path) => !/\/(page-transport|static-site\/start)\.js$/.test(path));
});

test("the transport knows nothing of the page", () => {
  const inside = (path) => path.includes("/transport/");
  assertNone(
    /\b(document|window|location|history|localStorage)\b|"\.\.\/(?!(\.\.\/)?lib\/words\.js|[\w-]+\.js|").*"/g,
    inside,
  );
});

test("the board has no ids, no state outside its instances, and nothing from the page", () => {
  const inside = (path) => path.includes("/board/");
  assertNone(/\b(byId|onClick)\b|\bid:|\bdocument\.(query|getElement)/g, inside);
  assertNone(/^(export )?(let |const \w+ = (new |\[\]|\{\}))/gm, inside);
  assertNone(/"\.\.\/(?!lib\/(dom|pace)\.js).*"/g, inside);
});
