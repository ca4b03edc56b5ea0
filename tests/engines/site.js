// Serves a copy of dist/ in which each page tells the tests what it has thrown and played.

import { once } from "node:events";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../browser/evening.js";
import { inRepo } from "../browser/museum.js";

/** Runs in each page, before its own scripts. */
function probe() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) =>
    window.faults.push(String(reason)),
  );

  window.loudest = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    start.call(this, when);
    window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
  };

  /** As `querySelectorAll`, but it looks in shadow trees too. */
  window.findAll = (selector, root = document) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll("*")]
      .filter((each) => each.shadowRoot)
      .flatMap((each) => window.findAll(selector, each.shadowRoot)),
  ];
}

const CHARSET = '<meta charset="utf-8">';
const withProbe = (page) =>
  page.replace(CHARSET, `${CHARSET}<script>(${probe})()</script>`);

/** The offline copy would refuse these pages, which are not as they were built. */
const withoutOfflineCopy = (page) =>
  page.replace(/<script [^>]*pages\/install\.js"><\/script>/, "");

/** A proxy that passes nothing on, and notes what it was asked for. */
async function openDeadEnd(asked) {
  const refuse = ({ url, socket }) => {
    asked.push(url);
    socket.destroy();
  };
  const proxy = createServer(refuse).on("connect", refuse);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

export async function openSite() {
  const dir = mkdtempSync(join(tmpdir(), "afterglow-engines-"));
  cpSync(inRepo("dist"), dir, { recursive: true });
  for (const name of readdirSync(dir, { recursive: true })) {
    if (!name.endsWith(".html")) continue;
    const page = readFileSync(join(dir, name), "utf8");
    writeFileSync(join(dir, name), withProbe(withoutOfflineCopy(page)));
  }
  const server = await startServer({ dir });
  const elsewhere = await startServer({ dir });
  const base = `http://127.0.0.1:${server.port}/`;
  const askedElsewhere = [];
  const deadEnd = await openDeadEnd(askedElsewhere);

  let posts = 0;

  return {
    base,
    proxy: `127.0.0.1:${deadEnd.address().port}`,
    askedElsewhere,
    /** Gives the address of a page on another origin, with the script and this markup. */
    blog(markup) {
      const script = `<script type="module" src="${base}afterglow.js"></script>`;
      const page = `<!doctype html>${CHARSET}${script}${markup}`;
      const name = `post-${++posts}.html`;
      writeFileSync(join(dir, name), withProbe(page));
      return `http://127.0.0.1:${elsewhere.port}/${name}`;
    },
    async close() {
      deadEnd.close();
      await server.stop();
      await elsewhere.stop();
      rmSync(dir, { recursive: true });
    },
  };
}
