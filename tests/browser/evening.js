// A meetup on loopback: `afterglow serve`, a kiosk, and phones that each have a browser of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { launch } from "./chromium.js";
import {
  eventually,
  inRepo,
  PHONE,
  takeOverFrames,
  Visit,
  watch,
} from "./museum.js";

export const AFTERGLOW =
  process.env.AFTERGLOW ?? inRepo("target/debug/afterglow");

/** With port 0, on any that is free. */
export async function startServer({
  port = 0,
  program = AFTERGLOW,
  dir = inRepo("dist"),
} = {}) {
  const words = ["serve", dir, "--port", port];
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
  const printed = [];
  const lines = createInterface(child.stdout).on("line", (line) =>
    printed.push(line),
  );
  const [line] = await once(lines, "line");
  return {
    port: line.match(/localhost:(\d+)/)[1],
    pid: child.pid,
    printed,
    async stop() {
      if (child.kill()) await once(child, "exit");
    },
  };
}

/**
 * Runs in the page. It is as over plain HTTP, and `wifi` can cut its sockets off.
 * `activity` is the last that it was shown, whose round a prankster would need.
 */
function asAPhone() {
  for (const [owner, name] of [
    [Navigator, "clipboard"],
    [Navigator, "serviceWorker"],
    [Navigator, "wakeLock"],
    [Navigator, "locks"],
    [Navigator, "storage"],
    [Navigator, "share"],
    [Crypto, "subtle"],
    [Crypto, "randomUUID"],
    [BaseAudioContext, "audioWorklet"],
  ])
    delete owner.prototype[name];
  Object.defineProperty(window, "isSecureContext", { value: false });

  window.wifi = true;
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      window.socket = this;
      // A real one would not open at all, and could never lose its hello and then go on.
      this.addEventListener("open", () => {
        this.isDead = !window.wifi;
      });
      this.addEventListener("message", (event) => {
        if (!window.wifi || this.isDead)
          return event.stopImmediatePropagation();
        const { activity } = JSON.parse(event.data || "{}");
        if (activity) window.activity = activity;
      });
    }

    send(text) {
      if (window.wifi && !this.isDead) super.send(text);
    }
  };
}

export async function openEvening({ program, paints } = {}) {
  let server = await startServer({ program });
  const { port } = server;
  const base = `http://127.0.0.1:${port}/`;
  const browser = await launch({ paints });
  const faults = [];
  let link;

  async function newPage({ realTime, before, ...options }) {
    const context = await browser.newContext({
      serviceWorkers: "block",
      ...options,
    });
    watch(context, faults);
    if (!realTime) await context.addInitScript(takeOverFrames);
    if (before) await context.addInitScript(before);
    return context.newPage();
  }

  return {
    base,
    /** Ends any earlier evening. `query` is the kiosk's settings. Its frames come only from `tick`. */
    async kiosk(query, options) {
      for (const context of browser.contexts()) await context.close();
      const viewport = { width: 1280, height: 800 };
      const page = await newPage({ viewport, ...options });
      await page.goto(`${base}kiosk/?run&${query}`);
      link = await page
        .locator(".door-sign[data-link]")
        .getAttribute("data-link");
      const visit = new Visit(page, base);
      await visit.element.evaluate((element) => element.ready);
      return visit;
    },
    /** One that has scanned the wall. With a name, it has joined; and it ends a tour unless told not to. */
    async phone(name, { wakes = true, ...options } = {}) {
      const page = await newPage({ ...PHONE, ...options });
      await page.context().addInitScript(asAPhone);
      await page.goto(link);
      const phone = new Visit(page, base);
      /** Off, nothing gets through either way, and neither end is told. */
      phone.setWifi = (isOn) =>
        page.evaluate((isOn) => {
          window.wifi = isOn;
        }, isOn);
      if (name === undefined) return phone;
      await page.getByLabel("Your name").fill(name);
      await page.getByRole("button", { name: "Join in" }).tap();
      await page.locator(".showing").waitFor();
      const wake = page.locator("[name=wake]");
      if (wakes && (await wake.isVisible())) {
        await wake.tap();
        await wake.waitFor({ state: "hidden" });
      }
      return phone;
    },
    serverPid: () => server.pid,
    stopServer: () => server.stop(),
    async startServerAgain() {
      server = await startServer({ port, program });
    },
    async close() {
      await browser.close();
      await server.stop();
      if (faults.length > 0)
        throw new AggregateError(faults, "a page threw, or asked another host");
    },
  };
}

/** Lets the kiosk's frames pass until a check does. */
export function playUntil(kiosk, check, seconds = 0.25) {
  return eventually(async () => {
    await kiosk.tick(seconds, 20);
    return check();
  });
}

/**
 * Downloads a phone's keepsake, and gives the file's path.
 * Its button moves whenever the wall's controls change above it, so a tap could miss.
 */
export async function takeHome({ page }, title) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: `Download ${title}` }).press("Enter"),
  ]);
  return file.path();
}
