// HTTP and WebSockets for the generator. Whatever goes wrong is thrown, and ends the run.

import { Agent, request } from "node:http";
import WebSocket from "ws";

export const PATIENCE_MS = 60_000;

// An idle connection is given up here before either server does so, which could cross a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** @param {URL} url @param {object} body @param {Record<string, string>} [headers] @returns {Promise<any>} */
export function post(url, body, headers = {}) {
  return new Promise((resolve, reject) => {
    const options = { method: "POST", agent, headers: { "Content-Type": "application/json", ...headers } };
    const timer = setTimeout(() => reject(new Error(`no answer from ${url}`)), PATIENCE_MS);
    const asking = request(url, options, (answer) => {
      let text = "";
      answer.setEncoding("utf8");
      answer.on("data", (part) => {
        text += part;
      });
      answer.on("end", () => {
        clearTimeout(timer);
        if (answer.statusCode < 300) resolve(JSON.parse(text));
        else reject(new Error(`${url} refused with ${answer.statusCode}: ${text}`));
      });
    });
    asking.on("error", reject).end(JSON.stringify(body));
  });
}

/** It offers compression as a browser does, so a server that accepts it pays for it here too.
 * @param {URL} url @param {(text: string) => void} hear */
export function connect(url, hear) {
  const socket = new WebSocket(url.href.replace(/^http/, "ws"), { origin: url.origin });
  socket.on("message", (data) => hear(data.toString()));
  socket.on("close", (code, reason) => {
    throw new Error(`${url} was dropped with ${code} ${reason}`);
  });
  return socket;
}

/** @param {WebSocket} socket */
export function hangUp(socket) {
  socket.removeAllListeners("close").removeAllListeners("message").close();
}
