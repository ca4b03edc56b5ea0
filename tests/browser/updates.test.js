// A newer build offers itself, and no page ever mixes two.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, beforeEach, test } from "node:test";
import { axe } from "./axe.js";
import { answers, built, openHost, takeOverLongTimers } from "./host.js";
import { eventually, inRepo, isKeptOffline, openMuseum } from "./museum.js";

const museum = await openMuseum();
const host = await openHost();
const browser = (await museum.newPage()).context().browser();
after(() => museum.close().finally(() => host.close()));

let profile;
beforeEach(async () => {
  await profile?.close();
  profile = await browser.newContext({ reducedMotion: "reduce" });
  await profile.addInitScript(takeOverLongTimers);
});

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const [, BUILD, WORKER] = `${built("service-worker.js")}`.match(
  /^const BUILD=(.*?);(.*)$/s,
);

/** Most of the museum's files play no part here, and each test would fetch and check them several times. */
const UNUSED =
  /^(stories|sources|drawings|parts)\/|\.(webp|png|jpg)$|lab|agi|rhymes|speedrun|menace/;
const HASHES = Object.entries(JSON.parse(BUILD).hashes).filter(
  ([path]) => !UNUSED.test(path),
);

/** Puts on the host a build whose Embed tool gives its version. `files` are more, by path. */
function publish(version, { files = {}, worker = WORKER } = {}) {
  const tool = `${built("tools/embed.js")};globalThis.toolVersion="${version}"`;
  const build = { version, hashes: Object.fromEntries(HASHES), released: {} };
  host.instead.clear();
  for (const [path, body] of Object.entries({
    "tools/embed.js": tool,
    ...files,
  })) {
    build[path.startsWith("released/") ? "released" : "hashes"][path] =
      sha256(body);
    host.instead.set(path, answers.with(body));
  }
  host.instead.set(
    "service-worker.js",
    answers.with(`const BUILD=${JSON.stringify(build)};${worker}`),
  );
}

/** Lets the moment pass that a page gives itself before it installs. */
async function settle(page) {
  await page.waitForLoadState();
  await page.evaluate(() => document.querySelector("afterglow-exhibit")?.ready);
  await page.evaluate(() => window.wait(3));
}

async function openTab(path = "exhibits/mouse/") {
  const page = await profile.newPage();
  await page.goto(host.base + path);
  await settle(page);
  await isKeptOffline(page);
  return page;
}

async function findUpdate(page) {
  await page.evaluate(async () =>
    (await navigator.serviceWorker.ready).update(),
  );
  const isWaiting = async () => !!(await navigator.serviceWorker.ready).waiting;
  await eventually(async () => assert.ok(await page.evaluate(isWaiting)));
}

const offer = (page) => page.getByRole("complementary", { name: "Update" });

async function update(page) {
  const reloaded = page.waitForEvent("load");
  await offer(page).getByRole("button", { name: "Update" }).click();
  await reloaded;
  await settle(page);
}

const toolVersion = (page) =>
  page.evaluate(async () => {
    await document.querySelector("afterglow-exhibit").open("embed");
    return globalThis.toolVersion;
  });

const keeps = (page, versions) =>
  eventually(async () => {
    const names = await page.evaluate(() => caches.keys());
    const builds = names.filter((name) => name.startsWith("afterglow "));
    assert.deepEqual(
      builds.map((name) => name.split(" ").at(-1)),
      versions,
    );
  });

const textAt = (page, path) =>
  page.evaluate(
    (url) =>
      fetch(url).then(
        (reply) => reply.text(),
        () => "unreachable",
      ),
    host.base + path,
  );

async function stopWorkers(page) {
  const devtools = await profile.newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
}

test("the button updates one tab, and the others keep their own builds until they ask", async () => {
  publish("one");
  const [first, second] = [await openTab(), await openTab()];
  assert.equal(await offer(first).count(), 0);
  publish("two");
  await findUpdate(first);
  await offer(second).waitFor();
  await update(first);
  assert.equal(await offer(first).count(), 0);

  const third = await openTab();
  publish("three");
  await findUpdate(first);
  await update(first);
  await stopWorkers(first);
  assert.equal(await toolVersion(first), "three");
  assert.equal(await toolVersion(second), "one");
  assert.equal(await toolVersion(third), "two");
  await keeps(first, ["one", "two", "three"]);

  await update(second);
  assert.equal(await toolVersion(second), "three");
  await keeps(first, ["two", "three"]);
  await third.close();
  await keeps(await openTab(), ["three"]);
});

test("a worker that an old page starts later belongs to the old build", async () => {
  const scripts = (version) => ({
    "asks.js":
      'fetch("says.txt").then((reply) => reply.text()).then(postMessage)',
    "says.txt": version,
  });
  publish("one", { files: scripts("one") });
  const [first, second] = [await openTab(), await openTab()];
  publish("two", { files: scripts("two") });
  await findUpdate(first);
  await update(first);
  const ask = (url) =>
    new Promise(
      (resolve) => (new Worker(url).onmessage = ({ data }) => resolve(data)),
    );
  assert.equal(await second.evaluate(ask, `${host.base}asks.js`), "one");
  assert.equal(await first.evaluate(ask, `${host.base}asks.js`), "two");
});

test("the offer is accessible and can be put off; embeds and a running kiosk make none", async () => {
  publish("one");
  const page = await openTab();
  const silent = [
    await openTab("embed/mouse/"),
    await openTab("kiosk/?run&show=mouse"),
  ];
  publish("two");
  await findUpdate(page);
  await offer(page).waitFor();
  assert.deepEqual(await axe(page, "", { within: ".update" }), []);
  await offer(page).getByRole("button", { name: "Later" }).click();
  assert.equal(await offer(page).count(), 0);

  await update(await openTab("kiosk/"));
  await offer(page).waitFor();
  for (const other of silent) assert.equal(await offer(other).count(), 0);
});

test("released files are kept only once held or fetched, and then work offline", async () => {
  publish("one", { files: { "tapes/game.zip": "the old game" } });
  const page = await openTab();
  const files = {
    "released/held": "the old game",
    "released/fetched": "an older game",
    "released/spoilt": "a game that comes cut off",
    "released/unwanted": "the oldest game",
  };
  publish("two", { files });
  host.asked.length = 0;
  await findUpdate(page);
  await update(page);
  await keeps(page, ["two"]);
  assert.deepEqual(
    host.asked.filter((path) => path in files),
    [],
  );

  host.instead.set("released/spoilt", answers.with("a game that"));
  await textAt(page, "released/spoilt");
  await textAt(page, "released/fetched");
  for (const path of Object.keys(files)) host.instead.set(path, answers.refuse);
  await eventually(async () =>
    assert.deepEqual(
      await Promise.all(Object.keys(files).map((path) => textAt(page, path))),
      ["the old game", "an older game", "unreachable", "unreachable"],
    ),
  );
});

test("a visitor with release 0.1.0's worker gets the new build once its tabs have closed", async () => {
  publish("old", {
    worker: readFileSync(inRepo("tests/browser/worker-0.1.0.txt"), "utf8"),
  });
  const page = await openTab();
  publish("new");
  await findUpdate(page);
  assert.equal(await toolVersion(page), "old");
  await page.close();
  // A tab that is opened before the browser has noticed still gets the old one.
  const later = await eventually(async () => {
    const tab = await openTab();
    const version = await toolVersion(tab);
    if (version !== "new") await tab.close();
    assert.equal(version, "new");
    return tab;
  });
  await keeps(later, ["new"]);
});
