// The speedrun lab's four questions, its map, and the agreement of its figures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { axe } from "./axe.js";
import { eventually, inRepo, openMuseum, PHONE } from "./museum.js";
import { ask, openLab, textOf, type } from "./speedrun.js";

const museum = await openMuseum();
after(() => museum.close());

/** What is large at each question. */
const ANSWERS = {
  When: ".lab-clock",
  Where: ".lab-map",
  Route: ".lab-map",
  Race: ".monitor",
};
const COLUMNS = 7;

/** Of such a time as “20:57.29”. */
function hundredths(time) {
  const [minutes, seconds] = time.split(":").map(Number);
  return Math.round(100 * (60 * minutes + seconds));
}

const stopwatch = (visit) => textOf(visit, "[role=timer]");

async function openDrawer({ page }, title, part) {
  await page.getByText(title, { exact: true }).first().click();
  await page.locator(part).waitFor();
}

/** The five categories, each rounded down, come to the stopwatch's time. */
async function assertTallyAgrees(visit) {
  const cells = await visit.page.locator(".so-far").allTextContents();
  const times = cells.filter(Boolean).map(hundredths);
  const total = times.reduce((sum, time) => sum + time, 0);
  const lack = hundredths(await stopwatch(visit)) - total;
  assert.equal(times.length, 5);
  assert.ok(lack >= 0 && lack <= times.length, `${cells} lack ${lack}`);
}

/** The numbers of the two rooms that are lit: the thing's, and its owner's. */
function litRooms({ page }) {
  return page.locator(".lab-map").evaluate((map, columns) => {
    const { x, y } = map.getBoundingClientRect();
    return [...map.querySelectorAll(".lit:not([hidden])")].map((lit) => {
      const box = lit.getBoundingClientRect();
      const row = Math.round((box.y - y) / box.height);
      return row * columns + Math.round((box.x - x) / box.width) + 1;
    });
  }, COLUMNS);
}

for (const [name, options] of [
  ["a laptop", { viewport: { width: 1280, height: 800 } }],
  ["a phone", { ...PHONE, viewport: { width: 390, height: 844 } }],
]) {
  test(`on ${name}, each question has three controls at most, and its answer large and in view`, async () => {
    const visit = await openLab(museum, { ...options, newcomer: true });
    const { page } = visit;
    await page.emulateMedia({ reducedMotion: "reduce" });
    await ask(visit, "Where");
    for (const [question, answer] of Object.entries(ANSWERS)) {
      await ask(visit, question);
      const controls = page
        .locator(".lab :is([role=radiogroup], button, input:not([type=radio]))")
        .filter({ visible: true });
      assert.ok((await controls.count()) <= 3, question);

      const box = await page.locator(answer).boundingBox();
      const { width, height } = options.viewport;
      assert.ok(box.width > width / 2, question);
      assert.ok(box.y >= 0 && box.y + box.height <= height, question);
      const wide = await page.evaluate(
        () => document.documentElement.scrollWidth,
      );
      assert.equal(wide, width, question);
      assert.deepEqual(await axe(page, question), []);
    }
  });
}

test("the lab opens in a game, and a touch from the doorway leaves the autopilot playing", async () => {
  const visit = await openLab(museum, { newcomer: true });
  await visit.page.locator(".room[data-drawn]").waitFor();
  assert.equal(await visit.command("examine v0"), "32");
  assert.equal((await litRooms(visit)).length, 2);
  const { x, y, width, height } = await visit.canvas.boundingBox();
  await visit.page.mouse.click(x + width / 2, y + height / 2);
  await visit.sees("Step back");
  await visit.tick(1, 10);
  assert.match(await textOf(visit, ".lab-stopwatch p"), /^The autopilot/);
});

test("a screen alone never shows the title, and has the timer", async () => {
  const visit = await museum.figures(
    '<afterglow-exhibit name="speedrun" console="none"></afterglow-exhibit>',
  );
  assert.equal(await visit.command("examine v0"), "32");
  await visit.sees("The autopilot takes");
  await visit.tick(1, 10);
  assert.ok(await visit.page.getByRole("timer").isVisible());
  assert.notEqual(await stopwatch(visit), "0:00.00");
});

test("a time of day gives its seed, and a seed with no route leaves nothing of the last", async () => {
  const visit = await openLab(museum);
  const { page } = visit;
  await openDrawer(visit, "Split times", ".lab-splits");
  await type(visit, "Start at", "0:00:00.06");
  await visit.sees(/^Seed 1:/);
  await visit.sees("The autopilot takes");
  assert.deepEqual(
    [await visit.command("examine i11"), await visit.command("examine i12")],
    ["2", "17"],
  );
  assert.equal(await textOf(visit, ".lab-clock .seed"), "1");
  assert.equal(await page.locator(".items canvas").count(), 20);

  await type(visit, "seed", "1543");
  await visit.sees("reads the clock again");
  await visit.tick(1, 10);
  const ofLastSeed =
    ".items canvas, .lab-map :is(.lit, .tag, .child):not([hidden]), .carrying[d], .lab-splits tbody tr";
  assert.equal(await page.locator(ofLastSeed).count(), 0);
  assert.equal(await textOf(visit, ".lab-clock .cost"), "–");
  assert.equal(await stopwatch(visit), "0:00.00");
  await visit.becomes("examine v0", "45");
  await ask(visit, "Race");
  assert.ok(await page.getByText("Race it yourself").isDisabled());

  await type(visit, "Start at", "25:00");
  await visit.sees("is not a time of day");
});

test("the map lights one errand, picked by a key or a touch, and follows the autopilot", async () => {
  const visit = await openLab(museum);
  const { page } = visit;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("radio", { name: "When" }).press("ArrowRight");
  await visit.sees("Where does everything land?");
  await page.getByTitle("Little Dog").click();
  await visit.sees("The little dog must go to the boy.");
  const dogsRoom = Number(await visit.command("examine i11"));
  assert.deepEqual(await litRooms(visit), [dogsRoom, 27]);

  await ask(visit, "Route");
  await visit.sees("Errand 1 of 20");
  const slider = page.getByRole("slider", { name: "Errand" });
  for (const _ of [2, 3, 4]) await slider.press("ArrowRight");
  await visit.sees("It has 3 of 20 things home");
  await visit.sees("Errand 4 of 20");
  assert.equal(await visit.command("examine score"), "3");
  assert.equal(await page.locator(".items canvas:not([hidden])").count(), 17);
  await eventually(async () => {
    await visit.command("run 10");
    await visit.tick(0.1, 10);
    assert.equal(await textOf(visit, ".count"), "Errand 5 of 20");
  });
});

test("the tally begins at the first step, and stops with the stopwatch at the last", async () => {
  const visit = await openLab(museum);
  const { page } = visit;
  await openDrawer(visit, "Where the time goes", ".lab-categories");
  await openDrawer(visit, "Split times", ".lab-splits");
  assert.equal(await stopwatch(visit), "0:00.00");
  await assertTallyAgrees(visit);
  await visit.tick(10, 10);
  assert.match(await stopwatch(visit), /^0:5\d/);
  await assertTallyAgrees(visit);

  await page.locator(".lab-splits button").last().click();
  await page.locator(".lab-splits tr:last-child[aria-current]").waitFor();
  await visit.element.evaluate((element) =>
    element.addEventListener("replayed", ({ detail }) => {
      window.ending = detail;
    }),
  );
  const lastSplit = await page.locator(".flown").last().textContent();
  for (const seconds of [200, 30]) {
    await visit.command(`run ${seconds}`);
    await visit.tick(0.1, 10);
    assert.equal(await stopwatch(visit), lastSplit);
    await assertTallyAgrees(visit);
  }
  await visit.sees("20 of 20 things home");
  assert.ok(await page.evaluate(() => ending.matched));
});

test("a visitor takes over, or races the same seed, on a clock that a reload keeps", async () => {
  const visit = await openLab(museum);
  await visit.tick(1);
  await visit.canvas.press("ArrowLeft");
  await visit.tick(0.5);
  await visit.sees("You have 0 of 20");
  await visit.press("Race it yourself", 0);
  await eventually(async () => assert.equal(await stopwatch(visit), "0:00.00"));
  assert.equal(await visit.command("examine v0"), "32");
  assert.equal(await visit.command("examine i11"), "30");
  await visit.tick(150, 10);
  await visit.sees(/You have 0 of 20 things home. The autopilot .* has 2/);

  await visit.keys("ArrowLeft");
  const time = await stopwatch(visit);
  await visit.reload();
  await visit.resume();
  await visit.sees("You have 0 of 20");
  assert.equal(await stopwatch(visit), time);
});

test("a finished race keeps its time through the ending, a reload and the title", async () => {
  const visit = await openLab(museum);
  const { page } = visit;
  await openDrawer(visit, "Split times", ".lab-splits");
  await page.locator(".lab-splits button").last().click();
  await page.locator(".lab-splits tr:last-child[aria-current]").waitFor();
  const finish = await page.locator(".flown").last().textContent();
  const left = hundredths(finish) - hundredths(await stopwatch(visit));
  // The visitor takes over in the last rhyme.
  await visit.command(`run ${Math.round(left / 100) - 10}`);
  await visit.keys("ArrowLeft");
  await visit.tick(20, 5);
  await visit.sees("You finished");
  const time = await stopwatch(visit);
  await visit.keys("ArrowLeft");
  await visit.reload();
  await visit.resume();
  await visit.sees("You finished");
  assert.equal(await stopwatch(visit), time);

  await visit.command("run 70");
  await visit.keys("Enter");
  await visit.until("examine score", /^0$/, 10);
  await visit.tick(1, 5);
  await visit.sees("You finished");
  assert.equal(await stopwatch(visit), time);
  assert.equal(await page.locator(".tally [data-home]").count(), 20);
});

test("on a phone the bar is on the first screen, and “More” opens in view of the game", async () => {
  const viewport = { width: 390, height: 844 };
  const visit = await openLab(museum, { ...PHONE, viewport, newcomer: true });
  const { page } = visit;
  async function assertInView(selector) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y >= 0 && y + height <= viewport.height, `${selector} at ${y}`);
  }
  await assertInView(".bar");
  await page.locator(".more > summary").tap();
  await eventually(async () => {
    await assertInView(".monitor .glass");
    await assertInView(".lab-moment");
  });
});

test("ending the tour brings back the autopilot's game, at the time that it had", async () => {
  const visit = await openLab(museum);
  await visit.command("run 60");
  await visit.press("Tour", 0);
  // Until then, frames would go to the visitor's own game.
  await visit.sees("End the tour");
  await eventually(async () => {
    await visit.tick(1, 5);
    assert.notEqual(await textOf(visit, ".lab-clock .time"), "3:40:18.02");
  });
  await visit.press("End the tour", 0);
  await visit.sees("Seed 44046: start at 3:40:18.02");
  await visit.sees("The autopilot takes");
  assert.match(await stopwatch(visit), /^1:0/);
  assert.equal(await visit.command("examine i12"), "8");
});

test("an earlier release's game has no map of today's, until a start is chosen", async () => {
  const fixture = (name) =>
    readFileSync(inRepo(`tests/releases/0.1.0/${name}`));
  const { links } = JSON.parse(fixture("expected.json"));
  const { moment, checksum } = links.find(({ name }) => name === "speedrun");
  const visit = await museum.visit(`exhibits/speedrun/#moment=${moment}`);
  const items = visit.page.locator(".items canvas");
  async function assertStandsAside() {
    await visit.sees("That was another version of the game");
    assert.equal(await items.count(), 0);
    assert.equal(await textOf(visit, ".lab-clock .cost"), "–");
  }
  await assertStandsAside();
  assert.equal(await visit.command("checksum"), checksum);
  assert.equal(await visit.command("examine i11"), "8");

  await type(visit, "seed", "44046");
  await visit.sees("The autopilot takes");
  assert.equal(await visit.command("examine i11"), "30");
  assert.equal(await items.count(), 20);

  await visit.drop("old.afterglow", fixture("speedrun.afterglow"));
  await eventually(async () => {
    await visit.tick(0.5, 5);
    assert.equal(await items.count(), 0);
  });
  await assertStandsAside();
});

test("from another origin, the published run is priced and the annealer cools", async () => {
  const visit = await museum.figures(
    '<afterglow-exhibit name="speedrun"></afterglow-exhibit>',
  );
  await visit.sees("The autopilot takes");
  await visit.more();
  await visit.press("The published run");
  await visit.sees(
    "Seed 44046: the published route takes 22:01.66 here, and ours 21:51.54",
  );
  await visit.sees("The autopilot takes");
  assert.equal(await textOf(visit, ".lab-clock .time"), "3:40:18.02");
  await openDrawer(visit, "Annealing", ".lab-annealer");
  await visit.press("Anneal this route");
  await visit.sees(/400,000 trials: 2[12]:\d\d.\d\d, against 21:51.54/);
  await type(visit, "seed", "1543");
  await visit.sees("The speedrunner's method");
});
