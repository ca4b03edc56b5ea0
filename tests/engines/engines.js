// Starts Firefox and WebKitGTK under WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { inRepo, PATIENCE_MS } from "../browser/museum.js";
import { findProgram } from "../browser/programs.js";

/** `cargo xtask test` puts geckodriver in `target/`, if it is not on PATH. */
const find = (...names) =>
  findProgram(names, [inRepo("target/geckodriver/bin")]);

/** What Firefox would otherwise ask of other hosts, beyond what geckodriver turns off. */
const QUIET_FIREFOX = {
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** WebKitGTK's browser now and then dies as it starts, and its driver then waits for ever. */
const LAUNCHES = 3;
const LAUNCH_MS = 30_000;

async function drive(program, ...settings) {
  for (let launch = 1; launch <= LAUNCHES; launch++) {
    const { driver, service } = beginSession(program, ...settings);
    const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
    const started = driver.manage().setTimeouts(timeouts);
    const isRunning = await Promise.race([
      started.then(() => true),
      sleep(LAUNCH_MS, false, { ref: false }),
    ]);
    if (isRunning) return driver;
    console.log(`${program} has started no browser, at try ${launch}`);
    await service.kill();
  }
  throw new Error(`${program} cannot start its browser`);
}

/**
 * Selenium is given each driver's path, so it downloads nothing.
 * `proxy` is where the browser must send whatever is not for loopback.
 */
function beginSession(program, environment, proxy, capabilities) {
  const service = new DriverService.Builder(program)
    .setLoopback(true)
    .setEnvironment({ ...process.env, ...environment })
    .build();
  const executor = new Executor(
    service.start().then((url) => new HttpClient(url)),
  );
  const driver = WebDriver.createSession(
    executor,
    {
      ...capabilities,
      proxy: {
        proxyType: "manual",
        httpProxy: proxy,
        sslProxy: proxy,
        noProxy: ["127.0.0.1"],
      },
    },
    () => service.kill(),
  );
  return { driver, service };
}

const firefox = {
  name: "Firefox",
  programs: {
    Firefox: find("firefox-esr", "firefox"),
    geckodriver: find("geckodriver"),
  },

  start(proxy, { width, height }) {
    const environment = {
      MOZ_HEADLESS_WIDTH: width,
      MOZ_HEADLESS_HEIGHT: height,
      // Or a released Firefox ignores `services.settings.server`.
      MOZ_REMOTE_SETTINGS_DEVTOOLS: 1,
    };
    return drive(this.programs.geckodriver, environment, proxy, {
      browserName: "firefox",
      "moz:firefoxOptions": { args: ["--headless"], prefs: QUIET_FIREFOX },
    });
  },
};

/** Gives the name of a display that lasts as long as this process. */
async function openDisplay(program, { width, height }) {
  // It would otherwise restart, and refuse the browser, whenever it has no client.
  const screen = `${width}x${height}x24`;
  const words = ["-displayfd", 1, "-noreset", "-screen", 0, screen];
  const server = spawn(program, words, { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => server.kill());
  const [number] = await once(createInterface(server.stdout), "line");
  server.stdout.destroy();
  server.unref();
  return `:${number}`;
}

const webkit = {
  name: "WebKit",
  programs: { WebKitWebDriver: find("WebKitWebDriver"), Xvfb: find("Xvfb") },

  async start(proxy, size) {
    const environment = {
      DISPLAY: await openDisplay(this.programs.Xvfb, size),
      GDK_BACKEND: "x11",
      // Without a graphics card, frames would barely come.
      WEBKIT_DISABLE_COMPOSITING_MODE: 1,
    };
    const { WebKitWebDriver } = this.programs;
    const driver = await drive(WebKitWebDriver, environment, proxy, {});
    await driver.manage().window().setRect(size);
    return driver;
  },
};

export const ENGINES = [firefox, webkit];

/** Why an engine cannot be tested here, or false if it can. */
export function absence({ programs }) {
  const lacking = Object.keys(programs).filter((name) => !programs[name]);
  return lacking.length > 0 && `not installed: ${lacking.join(" and ")}`;
}
