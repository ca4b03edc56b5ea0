// From a cold start on a slow line to the first picture that moves.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { inRepo } from "../browser/museum.js";
import { report } from "./report.js";

const GOALS = { mouse: 1.2, lander: 1.2, menace: 1.2, rhymes: 2 };
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

/** By path. A static host compresses a file once, and not while each visitor waits. */
const compressed = new Map();

function serve({ url }, response) {
  const [file] = url.split("?");
  const path = inRepo(`dist${file.replace(/\/$/, "/index.html")}`);
  try {
    const body = compressed.get(path) ?? gzipSync(readFileSync(path));
    compressed.set(path, body);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response
      .writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" })
      .end(body);
  } catch {
    response.writeHead(404).end();
  }
}

/** Runs in the page, before its own scripts: notes when the screen first differs from a frame before. */
function watchScreen() {
  window.moved = new Promise((resolve) => {
    const small = new OffscreenCanvas(200, 200).getContext("2d", {
      willReadFrequently: true,
    });
    let last;
    let width;
    const look = () => {
      const canvas = document
        .querySelector("afterglow-exhibit")
        ?.shadowRoot?.querySelector("canvas");
      if (!canvas?.width) return requestAnimationFrame(look);
      // A picture that has only changed its size has not moved.
      if (canvas.width !== width) last = undefined;
      width = canvas.width;
      small.reset();
      small.drawImage(canvas, 0, 0, 200, 200);
      const { data } = small.getImageData(0, 0, 200, 200);
      if (last?.some((value, at) => value !== data[at]))
        return resolve(performance.now() / 1000);
      if (data.some((value, at) => at % 4 < 3 && value > 100)) last = data;
      requestAnimationFrame(look);
    };
    look();
  });
}

export async function benchArrival(museum) {
  console.log(
    "\nThe first moving picture at 1.6 Mbit/s and 150 ms, the middle of 3 cold starts",
  );
  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  for (const [name, goal] of Object.entries(GOALS)) {
    for (const path of [
      `embed/${name}/?console=none`,
      `embed/${name}/`,
      `exhibits/${name}/`,
    ]) {
      const times = [];
      while (times.length < 3) {
        const page = await museum.newPage({
          realTime: true,
          newcomer: true,
          before: watchScreen,
        });
        await (await page.context().newCDPSession(page)).send(
          "Network.emulateNetworkConditions",
          LINE,
        );
        await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
        times.push(await page.evaluate(() => window.moved));
      }
      const seconds = times.sort((a, b) => a - b)[1];
      report(
        `  ${path}`,
        `${seconds.toFixed(2)} s of ${goal}`,
        seconds <= goal,
      );
    }
  }
  server.close();
}
