import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openMuseum, PHONE, tape } from "./museum.js";
import { takeTape } from "./trays.js";

const museum = await openMuseum();
after(() => museum.close());

async function flip(visit, ...names) {
  for (const name of names)
    await visit.page.getByRole("switch", { name, exact: true }).click();
}

/** With a tape that the catalogue does not know, which gets both control boxes. */
async function withBoxes(visit) {
  await visit.drop("lander.rim", tape("lander.rim"));
  await visit.page
    .getByRole("group", { name: "Control box 2" })
    .first()
    .waitFor();
  await visit.canvas.focus();
  return visit;
}

async function pad(visit) {
  await visit.tick(0.2);
  return visit.command("examine pad");
}

test("the console deposits, examines and starts, and Stop ends an endless chain", async () => {
  const visit = await museum.visit("exhibits/pdp1/");
  // xct 100, at 100.
  await flip(visit, "Address 11", "Test word 2", "Test word 11");
  await visit.press("Deposit");
  await visit.command("deposit ac 0");
  await visit.press("Examine", 0.5);
  const lamps = await visit.page
    .locator("[data-lamp=ac]")
    .evaluateAll((all) =>
      all.map((lamp) => (lamp.dataset.lit ?? 0) / 10).join(""),
    );
  assert.equal(lamps, "001000000001000000");
  await visit.press("Start", 1);
  assert.match(await visit.command("status"), /^running/);
  await visit.press("Stop");
  assert.match(await visit.command("status"), /^stopped/);
});

/** The middle of each element, from left to right. */
const middles = (locator) =>
  locator.evaluateAll((all) =>
    all.map((element) => {
      const { x, width } = element.getBoundingClientRect();
      return x + width / 2;
    }),
  );

test("the console is wider than high, and each bit's lamps stand over its toggles", async () => {
  const { page } = await museum.visit("exhibits/pdp1/", {
    viewport: { width: 1280, height: 800 },
  });
  const { width, height } = await page.locator(".console").boundingBox();
  assert.ok(height <= 300 && width > 1.5 * height, `${width} by ${height}`);

  const bits = await middles(page.locator("[data-register=tw]"));
  for (const [row, count] of [
    ["[data-lamp=pc]", 16],
    ["[data-lamp=ma]", 16],
    ["[data-lamp=mb]", 18],
    ["[data-lamp=ac]", 18],
    ["[data-lamp=io]", 18],
    ["[data-register=address]", 16],
  ]) {
    const places = await middles(page.locator(row));
    assert.equal(places.length, count, row);
    for (const [index, place] of places.entries())
      assert.ok(Math.abs(place - bits.at(index - count)) < 1, row);
  }
});

test("in a window of 1024 by 768, all of the console is in view", async () => {
  for (const name of ["pdp1", "lander"]) {
    const { page } = await museum.visit(`exhibits/${name}/`, {
      viewport: { width: 1024, height: 768 },
      newcomer: true,
    });
    const { y, height } = await page.locator(".console").boundingBox();
    assert.ok(y + height <= 768, `${name}: ${y + height}`);
  }
});

test("a row of toggles is one stop for Tab, and its arrow keys turn no ship", async () => {
  const visit = await museum.visit("exhibits/lander/");
  const { keyboard } = visit.page;
  await visit.page.getByRole("switch", { name: "Address 2" }).focus();
  for (const key of ["Tab", "End"]) await keyboard.press(key);
  await keyboard.down("ArrowLeft");
  assert.equal(await pad(visit), "000000");
  await keyboard.press("Space");
  assert.equal(await visit.command("examine tw"), "000002");
});

test("on a phone each switch and key of the console is big enough for a finger", async () => {
  const { page } = await museum.visit("exhibits/lander/", PHONE);
  const boxes = await page
    .locator(".pdp1-console button")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
  assert.equal(boxes.length, 52);
  for (const { width, height, right } of boxes)
    assert.ok(width >= 24 && height >= 24 && right <= PHONE.viewport.width);
});

test("from the doorway the console is on the cabinet, under the reader, and it works", async () => {
  const visit = await museum.visit("exhibits/pdp1/", { newcomer: true });
  const { page } = visit;
  await page.locator("[data-drawn]").waitFor();
  const drawing = await page.locator(".object img").boundingBox();
  const reader = await page.locator("[data-tape=reader]").boundingBox();
  const panel = await page.locator(".pdp1-console").boundingBox();
  const unit = drawing.height / 1000;
  // The cabinet's end is drawn from 800 to 1148, and its shelf at 606.
  assert.ok(panel.x > drawing.x + 800 * unit);
  assert.ok(panel.x + panel.width < drawing.x + 1148 * unit);
  assert.ok(panel.y + panel.height < drawing.y + 606 * unit);
  assert.ok(reader.y + reader.height < panel.y);

  await visit.press("Stop");
  assert.match(await visit.command("status"), /^stopped/);
  assert.equal(await page.locator("[data-doorway]").count(), 0);
});

test("two players share the keyboard, and a key can be changed for good", async () => {
  const visit = await withBoxes(await museum.visit("exhibits/pdp1/"));
  const { keyboard } = visit.page;
  for (const key of ["ArrowLeft", "ArrowDown", "KeyW"])
    await keyboard.down(key);
  assert.equal(await pad(visit), "440002");
  await keyboard.up("ArrowLeft");
  assert.equal(await pad(visit), "040002");
  await visit.page.getByRole("link", { name: "Afterglow" }).focus();
  assert.equal(await pad(visit), "000000", "keys are let go with the focus");

  await visit.page.getByLabel("Change keys").check();
  await visit.page.getByRole("button", { name: "Fire" }).first().click();
  await keyboard.press("KeyW");
  await visit.reload();
  await withBoxes(visit);
  for (const key of ["KeyW", "ArrowDown"]) await keyboard.up(key);
  await keyboard.down("KeyW");
  assert.equal(await pad(visit), "040000");
  await keyboard.down("ArrowDown");
  assert.equal(
    await pad(visit),
    "040002",
    "the button that lost its key has the other's",
  );
});

test("each gamepad is a control box", async () => {
  const visit = await withBoxes(await museum.visit("exhibits/pdp1/"));
  await visit.page.evaluate(() => {
    const gamepad = (axis, down) => ({
      axes: [axis, 0],
      buttons: Array.from({ length: 17 }, (_, button) => ({
        pressed: button === down,
      })),
    });
    navigator.getGamepads = () => [null, gamepad(0.9, 0), gamepad(-0.2, 1)];
  });
  assert.equal(await pad(visit), "300001");
});

test("the sketchpad follows the mouse", async () => {
  const visit = await museum.visit("exhibits/pdp1/");
  await takeTape(visit, "Sketchpad", 2);
  await visit.page.mouse.move(...(await visit.at(-100, 60)));
  await visit.page.mouse.down();
  await visit.tick(0.2);
  for (let x = -100; x <= 100; x += 10) {
    await visit.page.mouse.move(...(await visit.at(x, 60)));
    await visit.tick(1 / 60);
  }
  await visit.page.mouse.up();
  await visit.tick(2);
  assert.ok((await visit.lit(60, 60, 8)) > 4);
  assert.equal(await visit.lit(60, 36, 8), 0);
});

test("choosing the tune turns the speaker on, and it sounds", async () => {
  const visit = await museum.visit("exhibits/pdp1/");
  const peak = await visit.listen();
  await visit.tick(0.2);
  assert.equal(await peak(), 0);
  await takeTape(visit, "Round", 2);
  assert.ok(await visit.page.getByLabel("Console speaker").isChecked());
  // Frames outrun the real clock here, and a speaker that is too far ahead drops its sound.
  await visit.page.getByLabel("Console speaker").uncheck();
  await visit.page.getByLabel("Console speaker").check();
  await visit.tick(0.2);
  assert.ok((await peak()) > 0.02);
});
