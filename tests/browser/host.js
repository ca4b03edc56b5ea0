// A host for dist/ that can be told to misbehave, and a clock that spares tests the waiting.

import { readFileSync } from "node:fs";
import sirv from "sirv";
import { inRepo } from "./museum.js";
import { listen } from "./tabs.js";

export const built = (path) => readFileSync(inRepo(`dist/${path}`));

const TYPES = { js: "text/javascript", css: "text/css", "/": "text/html" };

function begin(response, path, length, more) {
  const type = TYPES[path.match(/\/$|\w*$/)[0]] ?? "application/octet-stream";
  return response.writeHead(200, {
    "Content-Type": type,
    "Content-Length": length,
    ...more,
  });
}

/** Ways to answer. Each takes the response and the path. */
export const answers = {
  with: (body, headers) => (response, path) =>
    begin(response, path, Buffer.byteLength(body), headers).end(body),
  status: (code) => (response) => response.writeHead(code).end(),
  never() {},
  refuse: (response) => response.destroy(),
  /** The start of the file, and then silence. */
  stall(response, path) {
    begin(response, path, built(path).length).write(
      built(path).subarray(0, 100),
    );
  },
  /** The start of the file, and then the line drops. */
  drop(response, path) {
    const start = built(path).subarray(0, 100);
    begin(response, path, built(path).length).write(start, () =>
      response.socket.end(),
    );
  },
  /** Half of the file as if it were all, which the browser may keep. */
  half(response, path) {
    const half = built(path).subarray(0, built(path).length >> 1);
    answers.with(half, { "Cache-Control": "max-age=3600" })(response, path);
  },
  page: (response) =>
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end("<!DOCTYPE html><h1>Sign in</h1>"),
};

export async function openHost() {
  const files = sirv(inRepo("dist"), { dev: true });
  /** How to answer instead, by path; "*" is for every other. */
  const instead = new Map();
  const asked = [];
  /** The paths that have been left waiting. */
  const hanging = [];
  const server = await listen((request, response) => {
    const path = request.url.slice(1).replace(/\?.*/, "");
    asked.push(path);
    response.setHeader("Access-Control-Allow-Origin", "*");
    const answer = instead.get(path) ?? instead.get("*");
    if (!answer) return files(request, response);
    answer(response, path);
    if (!response.writableEnded) hanging.push(path);
  });
  return {
    base: `http://127.0.0.1:${server.address().port}/`,
    instead,
    asked,
    hanging,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Runs in the page. Timers of three seconds or more then fire only through `wait`. */
export function takeOverLongTimers() {
  const [set, clear] = [setTimeout, clearTimeout];
  const timers = new Map();
  let [now, lastId] = [0, 0];
  window.setTimeout = (callback, ms, ...rest) => {
    if (!(ms >= 3000)) return set(callback, ms, ...rest);
    timers.set(--lastId, { callback, due: now + ms });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id) || clear(id);
  /** The seconds that each has left. */
  window.longTimers = () =>
    [...timers.values()].map(({ due }) => (due - now) / 1000);
  window.wait = (seconds) => {
    now += 1000 * seconds;
    for (const [id, { callback, due }] of timers) {
      if (due <= now && timers.delete(id)) callback();
    }
  };
}
