import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, openMuseum, PHONE } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

test("commands run in order, print their output, and reject with the cause", async () => {
  const visit = await museum.blog(
    '<afterglow-exhibit name="mouse"></afterglow-exhibit>',
  );
  const results = await visit.element.evaluate((element) => {
    const lines = [
      "run 200",
      "examine 424",
      "examine 2170-2171",
      "examine 9",
      "record mine.afterglow",
    ];
    return Promise.all(
      lines.map((line) =>
        element.command(line).catch((error) => error.message),
      ),
    );
  });
  assert.deepEqual(results.slice(0, 3), ["", "600007", "777677\n777477"]);
  assert.match(results[3], /not an octal number/);
  assert.match(results[4], /load and save buttons/);
});

test("a command whose output has been cut short says so, in the browser's console", async () => {
  const visit = await museum.blog(
    '<afterglow-exhibit name="pdp1" autoplay="false"></afterglow-exhibit>',
  );
  const warnings = [];
  visit.page.on("console", (line) => {
    if (line.type() === "warning") warnings.push(line.text());
  });
  const counts = await visit.element.evaluate(async (element) => {
    const plotting = ["deposit 0 730007", "deposit 1 600000", "press start"];
    for (const line of ["clear", ...plotting]) await element.command(line);
    const counts = [];
    for (const count of [10, 1_000_001]) {
      await element.command(`run points ${count}`);
      counts.push((await element.command("points")).split("\n").length);
    }
    return counts;
  });
  assert.deepEqual(counts, [10, 1_000_000]);
  await eventually(() =>
    assert.deepEqual(warnings, [
      "only the last 1,000,000 points were kept: ask for `points` more often",
    ]),
  );
});

test("a very long command leaves the page alive", async () => {
  const visit = await museum.blog(
    '<afterglow-exhibit name="mouse"></afterglow-exhibit>',
  );
  const outcome = await visit.element.evaluate(async (element) => {
    await element.ready;
    const timer = new Promise((resolve) =>
      setTimeout(resolve, 50, "the page had a turn"),
    );
    return Promise.race([element.command("run 1000000"), timer]);
  });
  assert.equal(outcome, "the page had a turn");
});

test("paused, off screen or removed, it asks for no frames", async () => {
  const visit = await museum.visit("exhibits/mouse/", PHONE);
  const wants = (count) =>
    visit.page.waitForFunction(
      (count) => window.framesWanted() === count,
      count,
      { polling: 20 },
    );
  await visit.element.evaluate((element) => element.pause());
  await wants(0);
  await visit.element.evaluate((element) => element.play());
  await wants(1);
  await visit.page.locator("footer").scrollIntoViewIfNeeded();
  await wants(0);
  await visit.canvas.scrollIntoViewIfNeeded();
  await wants(1);
  await visit.element.evaluate((element) => element.remove());
  await wants(0);
});

test("with reduced motion it opens paused, on a whole picture", async () => {
  const visit = await museum.visit("exhibits/mouse/", {
    reducedMotion: "reduce",
  });
  assert.equal(await visit.page.evaluate(() => window.framesWanted()), 0);
  assert.ok((await visit.lit(-224, -160, 14)) > 100);
  await visit.press("Play");
  assert.equal(await visit.page.evaluate(() => window.framesWanted()), 1);
});

test("src loads and starts a tape", async () => {
  const visit = await museum.blog(
    `<afterglow-exhibit name="mouse" src="${museum.base}tapes/mouse-3.bin"></afterglow-exhibit>`,
  );
  await visit.element.evaluate((element) => element.ready);
  await visit.until("examine 422-423", /000007\n000007/, 3);
});

test("a wrong name or src says so", async () => {
  for (const attributes of ['name="moose"', 'name="tx0" src="gone.bin"']) {
    const visit = await museum.blog(
      `<afterglow-exhibit ${attributes}></afterglow-exhibit>`,
    );
    await assert.rejects(
      visit.element.evaluate((element) => element.ready),
      /404/,
    );
    await visit.sees("Check the name");
  }
});
