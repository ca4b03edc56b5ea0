// Whatever loads times out, names the true cause, and can be tried again.

import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { answers, built, openHost, takeOverLongTimers } from "./host.js";
import { eventually, openMore, openMuseum } from "./museum.js";
import { reachFor } from "./trays.js";

const museum = await openMuseum();
const host = await openHost();
after(() => museum.close().finally(() => host.close()));
beforeEach(() => host.instead.clear());

const WASM = "machines/tx0.wasm";
const CUT_OFF = /is cut off, or not the file expected/;
const STALLED = /it has stalled\. Check the connection/;

async function open(path, options) {
  // Cold, or half a file that one test had cached would spoil the next.
  const page = await museum.newPage({
    cold: true,
    before: takeOverLongTimers,
    ...options,
  });
  await page.goto(host.base + path, { waitUntil: "domcontentloaded" });
  return page;
}

const element = (page) => page.locator("afterglow-exhibit").first();
const ready = (page) => element(page).evaluate((element) => element.ready);
const timers = (page) => page.evaluate(() => window.longTimers());
const wait = (page, seconds) =>
  page.evaluate((seconds) => window.wait(seconds), seconds);
const said = async (page) =>
  (await page.getByRole("alert").allTextContents()).join(" ");
const says = (page, words) =>
  eventually(async () => assert.match(await said(page), words));
const tryAgain = (page) =>
  page.getByRole("button", { name: "Try again" }).first().click();

/** Lets time pass whenever the page waits for nothing but `path`, until that has failed. */
async function fails(page, path, words) {
  await eventually(async () => {
    if (words === STALLED && host.hanging.includes(path)) {
      // A page asks for its module before its scripts do, so the one timer may be another file's, just ending.
      await page.evaluate(async () => {
        const fetched = () => performance.getEntriesByType("resource").length;
        const before = [fetched(), window.longTimers().length];
        await new Promise((resolve) => setTimeout(resolve, 500));
        const isSettled = before[0] === fetched() && before[1] === 1;
        if (isSettled && window.longTimers().length === 1) window.wait(20);
      });
    }
    assert.match(await said(page), words);
  });
  assert.ok((await said(page)).includes(path), await said(page));
  assert.doesNotMatch(await said(page), /update the browser/);
}

function spoil(path, answer) {
  host.hanging.length = 0;
  host.instead.set(path, answer);
}

async function recovers(page) {
  host.instead.clear();
  await tryAgain(page);
  await ready(page);
}

for (const [path, how, words, answer = answers[how]] of [
  ["exhibits/lander/exhibit.json", "never", STALLED],
  ["exhibits/lander/exhibit.json", "half", CUT_OFF],
  [
    "exhibits/lander/exhibit.json",
    "page",
    /not the file expected\. .*sign-in page/,
  ],
  ["machines/pdp1.wasm", "stall", STALLED],
  ["machines/pdp1.wasm", "half", CUT_OFF],
  ["machines/pdp1.wasm", "drop", CUT_OFF],
  ["machines/pdp1.wasm", "refuse", /cannot be reached\. Check the connection/],
  [
    "machines/pdp1.wasm",
    "503",
    /says 503\. Try again in a while/,
    answers.status(503),
  ],
  ["machines/pdp1.js", "stall", STALLED],
  ["machines/pdp1.js", "half", CUT_OFF],
  ["machines/pdp1.js", "404", /says 404\. Check the name/, answers.status(404)],
  ["element/visit.js", "half", CUT_OFF],
  ["parts/scope.js", "page", CUT_OFF],
  ["parts/scores.js", "page", CUT_OFF],
  ["looks/pdp1.css", "never", STALLED],
  ["looks/pdp1.css", "page", CUT_OFF],
  ["tapes/lander.rim", "half", CUT_OFF],
  ["exhibits/lander/rest.json", "half", CUT_OFF],
]) {
  test(`an exhibit says what became of ${path} (${how}), and loads when tried again`, async () => {
    spoil(path, answer);
    const page = await open("embed/lander/");
    await fails(page, path, words);
    await recovers(page);
    assert.equal(await said(page), "");
    assert.deepEqual(await timers(page), []);
  });
}

test("a tape that the first picture does without is there after it is tried again", async () => {
  spoil("tapes/mouse-2.bin", answers.half);
  const page = await open("embed/mouse/");
  await fails(page, "tapes/mouse-2.bin", CUT_OFF);
  await recovers(page);
  const command = (line) =>
    element(page).evaluate((element, line) => element.command(line), line);
  assert.equal(await command("mount mouse-2.bin"), "");
  assert.match(await command("examine ut3"), /^[0-7]{6}$/);
});

test("a slow line that keeps delivering does not time out", async () => {
  for (const path of [WASM, "machines/tx0.js"]) {
    const file = built(path);
    const lines = [];
    host.instead.clear();
    spoil(path, (response) => {
      response
        .writeHead(200, { "Content-Type": "text/javascript" })
        .write(file.subarray(0, 2000));
      lines.push({ response, sent: 2000 });
    });
    const page = await open("embed/mouse/");
    const waitsOnlyFor = (seconds) =>
      eventually(async () =>
        assert.deepEqual(
          [lines.length > 0, await timers(page)],
          [true, [seconds]],
        ),
      );
    if (path !== WASM) {
      await waitsOnlyFor(10);
      await wait(page, 10);
      await eventually(() => assert.equal(lines.length, 2));
    }
    for (let part = 0; part < 6; part++) {
      await waitsOnlyFor(20);
      await wait(page, 15);
      for (const line of lines) {
        line.response.write(file.subarray(line.sent, line.sent + 1000));
        line.sent += 1000;
      }
    }
    lines[0].response.end(file.subarray(lines[0].sent));
    await ready(page);
    assert.equal(await said(page), "");
    await eventually(async () => assert.deepEqual(await timers(page), []));
  }
});

test("offline, it says so with nothing more fetched", async () => {
  const page = await open("embed/mouse/");
  await ready(page);
  await page.context().setOffline(true);
  await assert.rejects(
    element(page).evaluate((element) => element.open("time-machine")),
    /you are offline/,
  );
  await says(page, /you are offline/);
  await page.context().setOffline(false);
  await tryAgain(page);
  await page.getByRole("slider", { name: "The visit so far" }).waitFor();
});

test("a policy that forbids wasm and a browser without SIMD are told apart", async () => {
  const policy = { "Content-Security-Policy": "script-src 'self'" };
  spoil("embed/mouse/", answers.with(built("embed/mouse/index.html"), policy));
  await says(
    await open("embed/mouse/"),
    /policy forbids WebAssembly: add 'wasm-unsafe-eval'/,
  );

  host.instead.clear();
  function withoutSimd() {
    WebAssembly.validate = (bytes) => !bytes.includes(0x7b);
    WebAssembly.instantiate = () =>
      Promise.reject(new WebAssembly.CompileError("no v128"));
  }
  await says(
    await open("embed/mouse/", { before: withoutSimd }),
    /lacks .* SIMD: update the browser/,
  );
});

test("a src on a site that does not allow it names the header, and ready is fresh after a retry", async () => {
  spoil("tapes/mouse-3.bin", (response, path) => {
    response.removeHeader("Access-Control-Allow-Origin");
    response.end(built(path));
  });
  const visit = await museum.blog(
    `<afterglow-exhibit name="mouse" src="${host.base}tapes/mouse-3.bin"></afterglow-exhibit>`,
  );
  await assert.rejects(ready(visit.page), /cannot be reached/);
  await says(visit.page, /must also send Access-Control-Allow-Origin/);
  await recovers(visit.page);
  await visit.until("examine 422-423", /000007\n000007/, 3);
});

test("an iframe posts that it is ready once a retry has worked", async () => {
  spoil(WASM, answers.status(503));
  const { page } = await museum.blog(
    `<iframe src="${host.base}embed/mouse/" height="600"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await says(frame, /503/);
  await page.evaluate(() =>
    addEventListener("message", ({ data }) => (document.title = data.event)),
  );
  host.instead.clear();
  await tryAgain(frame);
  await eventually(async () => assert.equal(await page.title(), "ready"));
});

for (const [tool, path, how, words] of [
  ["Workbench", "tools/workbench.js", "never", STALLED],
  ["Workbench", "machines/workbench.wasm", "half", CUT_OFF],
  ["Workbench", "sources/mouse.bin.json", "half", CUT_OFF],
  ["Tour", "exhibits/mouse/tour.json", "half", CUT_OFF],
]) {
  test(`a tool's button says what became of ${path} (${how}), and it opens when tried again`, async () => {
    const page = await open("exhibits/mouse/");
    await ready(page);
    await page.locator(".more > summary").click();
    await page.getByRole("button", { name: "Embed" }).waitFor();
    await wait(page, 3);
    spoil(path, answers[how]);
    await page.getByRole("button", { name: tool }).click();
    await fails(page, path, words);
    await recovers(page);
    await page.locator(tool === "Tour" ? ".tour" : ".cm-editor").waitFor();
    assert.equal(await said(page), "");
  });
}

test("a problem that is not one of loading offers no retry", async () => {
  const page = await open("embed/menace/");
  await assert.rejects(
    element(page).evaluate((element) => element.open("workbench")),
  );
  await says(page, /is for the TX-0 and the PDP-1/);
  assert.equal(
    await page.getByRole("button", { name: "Try again" }).count(),
    0,
  );
});

test("a shelf tape that stalls is asked for again", async () => {
  const page = await open("embed/pdp1/");
  await ready(page);
  await element(page).evaluate(
    (element, mirror) => element.setAttribute("shelf", mirror),
    `${host.base}mirror`,
  );
  host.instead.set(
    "element/diagnosis.js",
    answers.with(built("element/diagnosis.js")),
  );
  spoil("*", answers.never);
  await reachFor(page, "Snowflake");
  await eventually(() => assert.match(host.hanging.join(), /^mirror/));
  await fails(page, host.hanging[0], STALLED);
  host.instead.clear();
  await tryAgain(page);
  await says(page, /^Snowflake: .* says 404\. If you find a copy/);
});

/** Answers well the first time, which is the page's, and then as told, which is to the worker. */
function secondTime(answer) {
  let times = 0;
  return (response, path) =>
    (times++
      ? answer
      : answers.with(built(path), { "Cache-Control": "no-store" }))(
      response,
      path,
    );
}

/** The lab opens without its solver. Timing another route needs it. */
async function askSolver(page) {
  await page.getByText(/^Seed 44046:/).waitFor();
  await element(page).evaluate(openMore);
  await page.getByRole("button", { name: "The published run" }).click();
}

for (const [path, how, words, answer = answers[how]] of [
  ["parts/lab-worker.js", "never", STALLED],
  ["parts/lab-worker.js", "half", CUT_OFF],
  ["machines/lab.js", "half", CUT_OFF],
  ["machines/lab.js", "in the worker", STALLED, secondTime(answers.never)],
  ["machines/lab.wasm", "half", CUT_OFF],
  ["tapes/rhymes.survey", "half", CUT_OFF],
]) {
  test(`the lab says what became of ${path} (${how}), and solves when tried again`, async () => {
    spoil(path, answer);
    const page = await open("embed/speedrun/");
    await askSolver(page);
    await fails(page, path, words);
    await page.getByText(/^Seed 44046: start at/).waitFor();
    await recovers(page);
    await page.getByText(/^Seed 44046: the published route/).waitFor();
    assert.deepEqual(await timers(page), []);
  });
}

test("the lab names a policy that forbids its worker", async () => {
  const visit = await museum.blog(
    '<afterglow-exhibit name="speedrun"></afterglow-exhibit>',
    undefined,
    "worker-src 'none'",
  );
  await askSolver(visit.page);
  await says(
    visit.page,
    /policy forbids the solver: add blob: to its worker-src/,
  );
});

test("the lab can still be loaded once its notice is dismissed", async () => {
  spoil("exhibits/speedrun/prepared.json", answers.status(503));
  const page = await open("embed/speedrun/");
  await page.getByRole("button", { name: "OK" }).click();
  host.instead.clear();
  await page.getByRole("button", { name: "Load it" }).click();
  await page.getByText(/^Seed \d+:/).waitFor();
});

test("a preview in the hall recovers by its button, or when the connection returns", async () => {
  const comeOnline = (page) =>
    page.evaluate(() => dispatchEvent(new Event("online")));
  for (const recover of [tryAgain, comeOnline]) {
    spoil(WASM, answers.status(503));
    const page = await open("");
    const isInert = () => element(page).evaluate((element) => element.inert);
    await eventually(async () => assert.equal(await isInert(), false));
    await says(page, /503/);
    host.instead.clear();
    await recover(page);
    await eventually(async () => assert.ok(await isInert()));
    assert.ok(await element(page).locator("canvas").first().isVisible());
    assert.equal(page.url(), host.base);
  }
});

test("a src that is over the limit is refused before it has ended", async () => {
  spoil("endless.bin", (response) =>
    response.writeHead(200).write(Buffer.alloc(17 << 20)),
  );
  const page = await open(`embed/mouse/?src=${host.base}endless.bin`);
  await says(page, /over 16 MiB/);
});
