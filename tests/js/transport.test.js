import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, mock, test } from "node:test";
import { httpTransport } from "../../src/sjorovaron/web/static/js/transport/http.js";
import { Refusal } from "../../src/sjorovaron/web/static/js/transport/refusal.js";
import { speakEnglish } from "./samples.js";

speakEnglish();

const transport = httpTransport(new URL("https://pirates.test/under/"));
const answer = (respond) => mock.method(globalThis, "fetch", respond).mock;

afterEach(() => mock.reset());

describe("a request", () => {
  test("goes under the server's path, with the token and the password", async () => {
    const asked = answer(async () => Response.json({ id: "g" }));
    assert.deepEqual(await transport.command("g", "secret", { order: "pause" }), { id: "g" });
    await transport.openLobby("döda män");
    const [[url, { method, headers, body }], [, lobby]] = asked.calls.map((call) => call.arguments);
    assert.deepEqual(
      [method, url, body],
      ["POST", "https://pirates.test/under/api/games/g/orders", '{"order":"pause"}'],
    );
    assert.equal(headers.Authorization, "Bearer secret");
    assert.equal(lobby.headers["Sjorovaron-Password"], "d%C3%B6da%20m%C3%A4n");
  });

  test("is refused in the server's words", async () => {
    answer(async () => Response.json({ cause: "not_host", detail: "Only the host may." }, { status: 403 }));
    await assert.rejects(transport.deleteGame("g", "secret"), new Refusal("Only the host may.", "not_host"));
  });

  test("is refused as unreachable with no network, or with a proxy's error page", async () => {
    for (const respond of [() => Promise.reject(new TypeError()), async () => new Response("<h1>", { status: 502 })]) {
      answer(respond);
      await assert.rejects(transport.company("g"), { code: "unreachable" });
    }
  });
});

describe("the live connection", () => {
  let sockets, requests, heard, online, connection;

  class Socket extends EventTarget {
    static OPEN = 1;
    sent = [];
    constructor(url) {
      super();
      sockets.push(Object.assign(this, { url }));
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close() {
      this.closed = true;
    }
    emit = (type, fields) => this.dispatchEvent(Object.assign(new Event(type), fields));
    say = (message) => this.emit("message", { data: JSON.stringify(message) });
    accept() {
      this.readyState = Socket.OPEN;
      this.emit("open");
      this.say({ seats: [0] });
    }
  }

  /** How long until it opens another socket. */
  function waitForRetry() {
    const before = sockets.length;
    for (let ms = 250; ms < 100_000; ms += 250) {
      mock.timers.tick(250);
      if (sockets.length > before) return ms;
    }
    return Infinity;
  }

  /** Answers the last request, and lets the page act on that. */
  async function reply(body, status = 200) {
    requests.at(-1).resolve({ ok: status === 200, status, json: async () => body });
    await new Promise(setImmediate);
  }
  const proxysErrorPage = () => {
    requests.at(-1).reject(new TypeError());
    return new Promise(setImmediate);
  };
  const asked = () => requests.map(({ route, body }) => (route === "news" ? [body.seen, body.wait] : body));

  async function fallBack() {
    connection.connect(["secret"]);
    sockets.at(-1).emit("close", { code: 1006 });
    await reply({ news: { seats: [0] }, seen: 1 });
  }

  beforeEach(() => {
    mock.timers.enable({ apis: ["setTimeout"] });
    mock.method(Math, "random", () => 1);
    globalThis.WebSocket = Socket;
    [sockets, requests, heard] = [[], [], []];
    answer(
      (url, { body, signal }) =>
        new Promise((resolve, reject) => {
          requests.push({ route: url.split("/").at(-1), body: JSON.parse(body), signal, resolve, reject });
        }),
    );
    connection = transport.connect("g", ["secret"], {
      receive: (_, afresh) => heard.push(afresh ? "afresh" : "news"),
      refused: ({ code }) => heard.push(code),
      gone: () => heard.push("gone"),
      online: (isOnline) => (online = isOnline),
    });
    sockets[0].accept();
  });

  test("shows its tokens, sends moves, and hands on news and refusals but no pongs", () => {
    const [socket] = sockets;
    connection.play("secret", 7, "walk");
    for (const message of [{ pong: true }, { refusal: { cause: "stale", detail: "" } }, { seats: [0] }])
      socket.say(message);
    assert.equal(socket.url, "wss://pirates.test/under/api/games/g/live");
    assert.deepEqual(socket.sent, [{ tokens: ["secret"] }, { version: 7, action: "walk" }]);
    assert.deepEqual(heard, ["afresh", "stale", "news"]);
  });

  test("tries again ever more slowly, and quickly once it has been back", async () => {
    const waits = [];
    for (let tries = 0; tries < 5; tries++) {
      sockets.at(-1).emit("close", { code: 1006 });
      if (tries) await proxysErrorPage();
      waits.push(waitForRetry());
    }
    assert.deepEqual([waits, online], [[500, 1000, 2000, 4000, 4000], false]);
    sockets.at(-1).accept();
    assert.deepEqual([online, heard], [true, ["afresh", "afresh"]]);
    sockets.at(-1).emit("close", { code: 1006 });
    assert.equal(waitForRetry(), 500);
  });

  test("pings after a silence, gives up without an answer, and then ignores the old socket", () => {
    assert.equal(waitForRetry(), 15_000 + 4000 + 500);
    assert.deepEqual(sockets[0].sent.at(-1), { ping: true });
    sockets[0].say({ seats: [0] });
    assert.deepEqual([online, heard], [false, ["afresh"]]);
  });

  test("notices sooner when a move gets no answer, and posts it in case it was lost", async () => {
    connection.play("secret", 7, "walk");
    assert.equal(waitForRetry(), 1500 + 4000 + 500);
    assert.deepEqual(asked(), [{ version: 7, action: "walk" }]);
    await reply({ cause: "stale_version", detail: "" }, 409);
    assert.deepEqual(heard, ["afresh"]);
  });

  test("says so when a move cannot be sent at all", async () => {
    await fallBack();
    connection.play("secret", 7, "walk");
    await proxysErrorPage();
    assert.deepEqual([heard.at(-1), online], ["unreachable", false]);
  });

  test("waits longer each time for a story that is slow to come", () => {
    connection.connect(["other"]);
    assert.deepEqual([waitForRetry(), waitForRetry()], [10_000 + 500, 20_000 + 1000]);
  });

  test("posts a move while it is down, and then connects at once", async () => {
    sockets[0].emit("close", { code: 1006 });
    connection.play("secret", 7, "walk");
    await reply({ cause: "stale", detail: "" }, 409);
    assert.deepEqual([requests[0].route, asked()], ["actions", [{ version: 7, action: "walk" }]]);
    assert.deepEqual([heard.at(-1), sockets.length], ["stale", 2]);
  });

  test("polls at once when a socket is turned away, goes on from what it has seen, and posts its moves", async () => {
    await fallBack();
    await reply({ news: null, seen: 2 });
    await reply({ news: { seats: [0] }, seen: 3 });
    connection.play("secret", 7, "walk");
    assert.deepEqual(asked(), [[undefined, false], [1, true], [2, true], [3, true], { version: 7, action: "walk" }]);
    assert.deepEqual([heard, online, requests[0].body.tokens], [["afresh", "afresh", "news"], true, ["secret"]]);
  });

  test("does not poll when it is the server that turns the socket away", () => {
    connection.connect(["secret"]);
    sockets[1].emit("close", { code: 4429 });
    assert.deepEqual([requests, online], [[], false]);
  });

  test("polls after two seconds beside a socket that hangs, and keeps whichever speaks first", async () => {
    connection.connect(["secret"]);
    mock.timers.tick(2000);
    sockets[1].accept();
    assert.deepEqual([requests[0].signal.aborted, sockets[1].closed], [true, undefined]);
    connection.connect(["secret"]);
    mock.timers.tick(2000);
    await reply({ news: { seats: [0] }, seen: 1 });
    assert.equal(sockets[2].closed, true);
    connection.connect(["other"]);
    assert.deepEqual([sockets.length, requests.at(-1).body.tokens], [3, ["other"]]);
    assert.equal(new Set(requests.map(({ body }) => body.viewer)).size, 1);
  });

  test("lets a proxy cut one poll short, and tries a socket again after a second failure", async () => {
    await fallBack();
    await proxysErrorPage();
    assert.deepEqual([asked().at(-1), online], [[1, false], true]);
    await proxysErrorPage();
    assert.deepEqual([online, waitForRetry()], [false, 500]);
  });

  test("stops polling when the game is deleted", async () => {
    await fallBack();
    await reply({ cause: "no_such_game", detail: "" }, 404);
    assert.deepEqual([heard.at(-1), waitForRetry(), requests.length], ["gone", Infinity, 2]);
  });

  test("stops for good when the game is deleted", () => {
    sockets[0].emit("close", { code: 4404 });
    connection.check();
    assert.deepEqual([heard.at(-1), waitForRetry(), sockets.length], ["gone", Infinity, 1]);
  });
});
