// The TX-0 as an object: its console is one piece, in view, and stands in the drawing with the picture.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { axe } from "./axe.js";
import { openMuseum, PHONE, tape } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const LAPTOP = { width: 1280, height: 800 };
const DESKTOP = { width: 1920, height: 1080 };

async function upClose(name, options) {
  const visit = await museum.visit(`exhibits/${name}/`, options);
  await visit.page.locator(".more > summary").click();
  await visit.page.evaluate(() => scrollTo(0, 0));
  return visit;
}

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.map((each) => each.getBoundingClientRect().toJSON()),
    );

/** The bit of TAC over which each of a register's lamps stands, or -1. */
async function columnsOf(page, register) {
  const middle = ({ x, width }) => x + width / 2;
  const toggles = await boxesOf(page, "[data-register=tac] i");
  const lamps = await boxesOf(page, `[data-lamp=${register}]`);
  return lamps.map((lamp) =>
    toggles.findIndex((toggle) => Math.abs(middle(toggle) - middle(lamp)) < 1),
  );
}

const bits = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

test("each model's lamps stand bit for bit over the toggles", async () => {
  // MOUSE runs on the model of 1959, and the other room begins with that of 1962.
  for (const [exhibit, registers] of Object.entries({
    mouse: { ir: bits(0, 1), pc: bits(2, 17), ac: bits(0, 17), xr: [] },
    tx0: { ir: bits(0, 4), pc: bits(5, 17), xr: bits(4, 17) },
  })) {
    const { page } = await upClose(exhibit, { viewport: LAPTOP });
    for (const [register, columns] of Object.entries(registers))
      assert.deepEqual(await columnsOf(page, register), columns, register);
  }
});

test("the whole console is in view beside the maze, and grows with the window", async () => {
  const { page } = await upClose("mouse", { viewport: LAPTOP });
  const [small] = await boxesOf(page, ".fascia");
  assert.ok(small.bottom <= LAPTOP.height, `${small.bottom}`);
  assert.deepEqual(await axe(page), []);

  await page.setViewportSize(DESKTOP);
  const [large] = await boxesOf(page, ".fascia");
  assert.ok(large.bottom <= DESKTOP.height, `${large.bottom}`);
  assert.ok(large.height > small.height * 1.4);
  assert.deepEqual(await columnsOf(page, "ac"), bits(0, 17));
});

test("on a phone every switch and button is within the console, and big enough for a finger", async () => {
  const { page } = await upClose("mouse", PHONE);
  const [piece] = await boxesOf(page, ".fascia");
  const controls = await boxesOf(page, ".fascia button");
  assert.equal(controls.length, 18 + 18 + 7 + 4);
  for (const { left, right, width, height } of controls) {
    assert.ok(width >= 24 && height >= 24);
    assert.ok(left >= piece.left && right <= piece.right);
  }
  assert.ok(piece.height < 560, `${piece.height}`);
});

test("from the doorway the picture is on the drawn glass, the console fills its cabinet, and a toggle works", async () => {
  const visit = await museum.visit("exhibits/mouse/", {
    newcomer: true,
    viewport: LAPTOP,
  });
  const { page } = visit;
  await page.locator("[data-drawn]").waitFor();
  const [drawing] = await boxesOf(page, ".object img");
  const address = await page.locator(".object img").getAttribute("src");
  const drawn = await page.context().newPage();
  await drawn.setViewportSize({ width: 1700, height: 1000 });
  await drawn.goto(address);
  const unit = drawing.height / 1000;

  async function margins(selector, id) {
    const [live] = await boxesOf(page, selector);
    const [place] = await boxesOf(drawn, id);
    return [
      (live.left - drawing.left) / unit - place.left,
      place.right - (live.right - drawing.left) / unit,
      (live.top - drawing.top) / unit - place.top,
      place.bottom - (live.bottom - drawing.top) / unit,
    ];
  }

  const glass = await margins("[data-scope]", "#glass");
  assert.ok(Math.max(...glass) - Math.min(...glass) < 3, `${glass}`);
  const opening = await margins(".fascia", "#opening");
  assert.ok(Math.min(...opening) > 0 && Math.max(...opening) < 6, `${opening}`);

  await drawn.close();
  await page.getByRole("switch", { name: "TBR 17" }).click();
  assert.equal(await visit.command("examine tbr"), "000001");
  await page.getByRole("button", { name: "Step back" }).waitFor();
});

test("the tape moves while it is read, and then stands still", async () => {
  const visit = await upClose("tx0");
  const holes = visit.page.locator(".fascia .holes");
  async function doesMove() {
    const before = await holes.getAttribute("d");
    await visit.tick(0.1);
    return before !== (await holes.getAttribute("d"));
  }

  await visit.drop("rosette.bin", tape("rosette.bin"));
  await visit.until("examine read-in", /1/, 1);
  assert.ok(await doesMove());
  await visit.tick(3, 20);
  assert.ok(!(await doesMove()));
});

test("busy lamps are left alone in most frames, and are true as soon as the machine is paused", async () => {
  const visit = await upClose("mouse");
  const changedFrames = await visit.page
    .locator(".registers-lit")
    .evaluate((lamps) => {
      const watcher = new MutationObserver(() => {});
      watcher.observe(lamps, { subtree: true, attributeFilter: ["data-lit"] });
      const frames = Array.from({ length: 60 }, () => {
        window.tick(1 / 60);
        return watcher.takeRecords().length;
      });
      return frames.filter((changes) => changes > 0).length;
    });
  assert.ok(changedFrames >= 4 && changedFrames <= 12, `${changedFrames}`);

  await visit.element.evaluate((element) => element.pause());
  await visit.command("deposit ac 525252");
  const levels = await visit.page
    .locator("[data-lamp=ac]")
    .evaluateAll((all) => all.map((lamp) => (lamp.dataset.lit ?? 0) / 10));
  assert.equal(levels.join(""), "10".repeat(9));
});
