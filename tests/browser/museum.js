// Serves dist/ on loopback, under a sub-path, and visits it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { launch } from "./chromium.js";
import { keepTabs, listen } from "./tabs.js";

export const inRepo = (path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const tape = (name) => readFileSync(inRepo(`dist/tapes/${name}`));

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const PATIENCE_MS = Number(process.env.PATIENCE ?? 120_000);

/** Each file is held back by up to so long, and none is cached. A test that races with one then fails. */
const LATENCY_MS = Number(process.env.LATENCY ?? 0);

/** Repeats a check until it passes, and fails as it last did if that takes too long. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (problem) {
      if (Date.now() > deadline) throw problem;
      await sleep(50);
    }
  }
}

/** Waits until the service worker has fetched the whole museum, and serves the page. */
export function isKeptOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller, null, {
    polling: 50,
    timeout: PATIENCE_MS,
  });
}

/** `cargo xtask test` names the program that it has just built. */
export function afterglow(...args) {
  const { AFTERGLOW } = process.env;
  const [program, ...before] = AFTERGLOW
    ? [AFTERGLOW]
    : "cargo run -q --bin afterglow --".split(" ");
  return execFileSync(program, [...before, ...args], {
    cwd: inRepo(""),
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** Runs in the page. Frames then come only from `tick`, so no test depends on real time. */
export function takeOverFrames() {
  const requests = new Map();
  let [lastId, now] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    requests.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.framesWanted = () => requests.size;
  window.tick = (seconds, hertz = 60) => {
    for (let frame = 0; frame < Math.round(seconds * hertz); frame++) {
      now += 1000 / hertz;
      const callbacks = [...requests.values()];
      requests.clear();
      for (const callback of callbacks) callback(now);
    }
  };
}

/** Runs in the page. A room then begins up close at any size, as it does on a phone. */
function beginUpClose() {
  document.addEventListener("readystatechange", () =>
    document
      .querySelector(".room > afterglow-exhibit")
      ?.removeAttribute("distance"),
  );
}

/** Runs in the page. Settles once the parts that were behind “More” are in their places. */
export async function openMore(element) {
  const more = element?.shadowRoot.querySelector(".more:not([data-left-out])");
  if (!more?.checkVisibility()) return;
  more.open = true;
  const isWaiting = (place) =>
    !place.closest("[data-left-out], details:not([open])");
  for (let tries = 0; tries < 500; tries++) {
    if (![...more.querySelectorAll("[data-place]")].some(isWaiting)) return;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Runs in the page. Settles once no exhibit is opening a file or a kept work, which takes real time. */
async function whenOpened() {
  while (document.querySelector("afterglow-exhibit[aria-busy]"))
    await new Promise((resolve) => setTimeout(resolve, 10));
}

/** Runs in the page. Tells whether a command came to print something that matches. */
async function playUntilPrinted(element, [line, pattern, flags, seconds]) {
  for (let passed = 0; passed < seconds; passed += 0.25) {
    if (RegExp(pattern, flags).test(await element.command(line))) return true;
    window.tick(0.25);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return false;
}

/** The browsers whose visitors find each room as a newcomer does. */
const newcomers = new WeakSet();

/** A kiosk begins only once it has opened its store. */
async function arrive(page, address) {
  await page.goto(address);
  if (address.includes("/kiosk/"))
    await page.locator(".kiosk:visible, .setup").waitFor();
}

/** Adds to `faults` whatever a page of this browser throws, and any other host that it asks. */
export function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== "127.0.0.1")
      faults.push(new Error(request.url()));
  });
}

export async function openMuseum({ site = inRepo("dist"), paints } = {}) {
  /** A test of the service worker must not be saved by the browser's own cache. */
  let mayCache = false;
  const files = sirv(site, {
    dev: true,
    setHeaders: (response) =>
      mayCache && response.setHeader("Cache-Control", "max-age=600"),
  });
  let [post, policy, alteration] = ["", ""];
  const blog = await listen((request, response) =>
    request.url === "/blog/"
      ? response
          .writeHead(200, {
            "Content-Type": "text/html",
            "Content-Security-Policy": policy,
          })
          .end(post)
      : response.writeHead(404).end(),
  );
  const server = await listen((request, response) => {
    if (!request.url.startsWith("/museum/"))
      return response.writeHead(404).end();
    request.url = request.url.slice("/museum".length);
    response.setHeader("Access-Control-Allow-Origin", "*");
    const altered = alteration?.(
      request.url,
      readFileSync(inRepo("dist/service-worker.js"), "utf8"),
    );
    if (altered)
      return response
        .writeHead(200, { "Content-Type": "text/javascript" })
        .end(altered);
    if (!LATENCY_MS) return files(request, response);
    setTimeout(() => files(request, response), Math.random() * LATENCY_MS);
  });
  const browser = await launch({ paints });
  const base = `http://127.0.0.1:${server.address().port}/museum/`;
  const faults = [];
  const nextTab = keepTabs(browser, (context) => watch(context, faults));

  /**
   * Unless it is a `newcomer`, the visitor is up close in each room, and has opened “More”.
   * Unless it is `cold`, the browser may have the museum's files in its cache.
   */
  async function newPage({
    realTime = false,
    newcomer = false,
    cold = false,
    before,
    ...options
  } = {}) {
    const hasWorker = options.serviceWorkers === "allow";
    const page = await nextTab({
      options: {
        viewport: { width: 1366, height: 768 },
        serviceWorkers: "block",
        ...options,
      },
      scripts: [
        !realTime && takeOverFrames,
        !newcomer && beginUpClose,
        before,
      ].filter(Boolean),
      isCold: Boolean(cold || hasWorker || paints),
    });
    mayCache = !hasWorker && !LATENCY_MS;
    if (newcomer) newcomers.add(page.context());
    return page;
  }

  return {
    base,
    newPage,
    /** From now on, what this gives for a path and the service worker's text is served in its place. */
    alter(change) {
      alteration = change;
    },
    async visit(path, options) {
      const page = await newPage(options);
      await arrive(page, new URL(path, base).href);
      await page.evaluate(() =>
        document.querySelector("afterglow-exhibit")?.ready.catch(() => {}),
      );
      const visit = new Visit(page, base);
      await visit.settleIn();
      return visit;
    },
    /** A page on another origin, with the script and the given markup. */
    async blog(markup, prepare, securityPolicy = "", options = {}) {
      policy = securityPolicy;
      const page = await newPage(options);
      post = `<!doctype html><meta charset="utf-8"><script type="module" src="${base}afterglow.js"></script>${markup}`;
      await prepare?.(page);
      await page.goto(`http://127.0.0.1:${blog.address().port}/blog/`);
      return new Visit(page, base);
    },
    /** As `blog`, once every exhibit in it is ready. */
    async figures(...args) {
      const visit = await this.blog(...args);
      await visit.page.evaluate(() =>
        Promise.all(
          [...document.querySelectorAll("afterglow-exhibit")].map(
            ({ ready }) => ready,
          ),
        ),
      );
      return visit;
    },
    async close() {
      await browser.close();
      server.close();
      blog.close();
      if (faults.length > 0)
        throw new AggregateError(faults, "a page threw, or asked another host");
    },
  };
}

/** The plotting area is 92% of the canvas, and runs from -255 to 255 on the TX-0. */
const share = (coordinate) => 0.5 + (coordinate / 255) * 0.46;

export class Visit {
  constructor(page, base) {
    this.page = page;
    this.base = base;
    this.element = page.locator("afterglow-exhibit").first();
    this.canvas = this.element.locator("canvas").first();
  }

  /** Lets frames pass, but not before whatever is being opened is there to have them. */
  tick(seconds, hertz) {
    return this.page.evaluate(
      `(${whenOpened})().then(() => window.tick(${seconds}, ${hertz}))`,
    );
  }

  opened() {
    return this.page.evaluate(whenOpened);
  }

  command(line) {
    return this.withElement((element, line) => element.command(line), line);
  }

  /** As `element.evaluate`, which takes three round trips and a large script of Playwright's. */
  withElement(action, argument) {
    const element = 'document.querySelector("afterglow-exhibit")';
    return this.page.evaluate(
      `(${action})(${element}, ${JSON.stringify(argument)})`,
    );
  }

  /** Calls a method of the exhibit in the page's iframe, and gives the reply. */
  ask(method, argument) {
    return this.page.evaluate(
      (message) =>
        new Promise((resolve) => {
          addEventListener(
            "message",
            ({ data }) => data.id === message.id && resolve(data),
          );
          frames[0].postMessage(message, "*");
        }),
      { afterglow: 1, id: `${method} ${argument}`, method, argument },
    );
  }

  async reload() {
    await this.page.reload();
    if (this.page.url().includes("/kiosk/"))
      await this.element.waitFor({ state: "attached" });
    await this.withElement((element) => element.ready);
    await this.settleIn();
  }

  more() {
    return this.withElement(openMore);
  }

  async settleIn() {
    const isRoom = /\/exhibits\/\w+\//.test(this.page.url());
    if (isRoom && !newcomers.has(this.page.context())) await this.more();
  }

  /** Goes to another of the museum's pages, in the same tab. */
  async go(path) {
    // Or a link to the page that is open would not load it again.
    await this.page.goto("about:blank");
    await arrive(this.page, new URL(path, this.base).href);
    await this.page.evaluate(
      () => document.querySelector("afterglow-exhibit")?.ready,
    );
    await this.settleIn();
  }

  /** Opens a page in another tab of the same browser. */
  async newTab(path) {
    const visit = new Visit(await this.page.context().newPage(), this.base);
    await visit.go(path);
    return visit;
  }

  moment() {
    return this.withElement((element) => element.moment());
  }

  /** Takes the offer of the last visit, and waits until it is back. */
  async resume() {
    await this.press("Resume it", 0);
    await this.page
      .getByRole("region", { name: "Your last visit" })
      .waitFor({ state: "hidden" });
  }

  /** To so many seconds after the opening, with the time machine open. */
  async scrub(seconds) {
    await this.page
      .getByLabel("The visit so far")
      .evaluate((scrubber, seconds) => {
        scrubber.value = Number(scrubber.min) + seconds * 1e6;
        scrubber.dispatchEvent(new Event("input"));
      }, seconds);
    await this.sees(
      RegExp(`^${Math.floor(seconds / 60)}:0?${seconds % 60}.0 of`),
    );
  }

  /** Replaces the first line on the workbench that has some text. */
  async rewrite(old, text) {
    const line = this.page.locator(".cm-line", { hasText: old }).first();
    await line.waitFor();
    // The editor measures its lines in a frame, and until then puts a click on the wrong one.
    await this.page.evaluate(() => window.tick?.(1e-6, 1e6));
    await line.click();
    for (const key of ["Home", "Shift+End"])
      await this.page.keyboard.press(key);
    await this.page.keyboard.insertText(text);
  }

  /** Waits, with no frames passing, until a command prints this text or pattern. */
  becomes(line, expected) {
    const check = expected instanceof RegExp ? assert.match : assert.equal;
    return eventually(async () => check(await this.command(line), expected));
  }

  /** Presses each key on the screen, with half a second after it. */
  async keys(...names) {
    for (const name of names) {
      await this.canvas.press(name);
      await this.tick(0.5, 20);
    }
  }

  /** Clicks a button, and lets its script run. */
  async press(name, seconds = 0.1) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.tick(seconds);
  }

  /** The file that a button saves. */
  async download(button) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press(button),
    ]);
    return readFileSync(await file.path());
  }

  open(tool) {
    return this.withElement((element, tool) => element.open(tool), tool);
  }

  /** Waits until the page says something. */
  sees(text) {
    return this.page.getByText(text).first().waitFor({ timeout: PATIENCE_MS });
  }

  /** A point of the scope, in the page's pixels. */
  async at(x, y) {
    await this.canvas.scrollIntoViewIfNeeded();
    const box = await this.canvas.boundingBox();
    return [box.x + box.width * share(x), box.y + box.height * share(-y)];
  }

  /** How many bright pixels the canvas has within `reach` of a point of the scope. */
  lit(x, y, reach) {
    const square = [
      share(x - reach),
      share(-y - reach),
      share(2 * reach) - 0.5,
    ];
    return this.canvas.evaluate((canvas, square) => {
      const [left, top, side] = square.map((part) => part * canvas.width);
      const { data } = canvas
        .getContext("2d")
        .getImageData(left, top, side, side);
      return data.filter((value, index) => index % 4 === 2 && value > 160)
        .length;
    }, square);
  }

  /** Gives a function that tells the loudest sample played since. */
  async listen() {
    await this.page.evaluate(() => {
      window.peaks = [];
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
        start.call(this, when);
      };
    });
    return () => this.page.evaluate(() => Math.max(0, ...window.peaks));
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(
          new File(
            [Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))],
            name,
          ),
        );
        return transfer;
      },
      [name, Buffer.from(bytes).toString("base64")],
    );
    await this.canvas.dispatchEvent("drop", { dataTransfer });
    await this.opened();
  }

  /** Lets frames pass until a command prints something that matches, for `seconds` at most. */
  async until(line, pattern, seconds) {
    await this.opened();
    if (
      await this.withElement(playUntilPrinted, [
        line,
        pattern.source,
        pattern.flags,
        seconds,
      ])
    )
      return;
    throw new Error(
      `after ${seconds} s, "${line}" gives ${await this.command(line)}, not ${pattern}`,
    );
  }
}
