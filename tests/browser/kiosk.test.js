import assert from "node:assert/strict";
import { after, test } from "node:test";
import { soak } from "../bench/soaking.js";
import { fillStore } from "./kept.js";
import { eventually, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const isTouring = (visit) =>
  visit.page.getByText("Touch anything to play").isVisible();
const showing = (visit) => visit.element.getAttribute("name");

/** It begins only once its store is open, which may be after the page has loaded. */
async function openKiosk(path, options) {
  const visit = await museum.visit(path, options);
  await visit.element.evaluate((element) => element.ready);
  return visit;
}

async function takeOver(visit) {
  await visit.element.waitFor({ state: "attached" });
  await visit.page.keyboard.press("Shift");
  await visit.element.evaluate((element) => element.ready);
}

test("it is set up by a form, fetches everything, and lets only the operator out", async () => {
  const visit = await museum.visit("kiosk/", { serviceWorkers: "allow" });
  const { page } = visit;
  await page.getByLabel("The event's name").fill("<i>Retro</i> night");
  await page.getByLabel("MOUSE").uncheck();
  await visit.press("Fetch everything, for use offline");
  await visit.sees("Ready to go offline");
  await page.getByRole("button", { name: "Open the kiosk" }).click();
  await visit.sees("Here is a computer made of 304");
  assert.equal(await page.locator("a:visible").count(), 0);
  assert.ok(
    !(await page.getByRole("button", { name: "Take it home" }).isVisible()),
  );

  await page.getByRole("heading", { name: "<i>Retro</i> night" }).hover();
  for (const seconds of [2, 6]) {
    await page.mouse.down();
    await visit.tick(seconds, 10);
    await page.mouse.up();
    if (seconds === 2) assert.ok(page.url().includes("run="));
  }
  // The form is there before the script that fills it.
  await eventually(async () =>
    assert.equal(
      await page.getByLabel("The event's name").inputValue(),
      "<i>Retro</i> night",
    ),
  );
});

test("a key takes over; idleness warns, clears the visitor's work, and goes on to the next tour", async () => {
  const visit = await openKiosk(
    "kiosk/?run&show=mouse,tx0&idle=15&home=https://museum.example/a",
  );
  assert.ok(await isTouring(visit));
  await takeOver(visit);
  await visit.command("deposit 410 123");
  await visit.press("Take it home");
  await visit.sees("this very moment");
  const link = await visit.page
    .locator("dialog.home")
    .getAttribute("data-link");
  assert.ok(
    link.startsWith("https://museum.example/a/exhibits/mouse/#moment="),
  );
  await visit.tick(7, 10);
  assert.ok(await visit.page.getByText("Still there?").isVisible());
  await visit.tick(9, 10);
  assert.deepEqual(
    [await isTouring(visit), await showing(visit)],
    [true, "tx0"],
  );
  await takeOver(visit);
  await visit.page.getByRole("navigation").getByText("MOUSE").click();
  assert.equal(await visit.command("examine 410"), "740303");

  const phone = await museum.visit(
    link.replace("https://museum.example/a/", ""),
  );
  assert.equal(await phone.command("examine 410"), "000123");
});

test("a gamepad alone takes over, changes exhibit and signs a score; scores and MENACE outlast a crash", async () => {
  const visit = await openKiosk("kiosk/?run&show=menace,lander");
  const { page } = visit;
  async function pad(button, axes = [0, 0], seconds = 0.1) {
    const buttons = Array.from({ length: 16 }, (_, index) => ({
      pressed: index === button,
    }));
    await page.evaluate(
      (gamepad) => Object.assign(navigator, { getGamepads: () => [gamepad] }),
      {
        axes,
        buttons,
      },
    );
    await visit.tick(seconds, 20);
  }
  async function choose(name) {
    const { x, y, width, height } = await page
      .getByRole("button", { name, exact: true })
      .boundingBox();
    for (let push = 0; push < 200; push++) {
      const at = await page.locator(".pointer").boundingBox();
      const gaps = [x + width / 2 - at.x - 13, y + height / 2 - at.y - 13];
      const lean = gaps.map((gap) =>
        Math.abs(gap) < 16
          ? 0
          : Math.sign(gap) * Math.min(1, 0.31 + Math.abs(gap) / 300),
      );
      if (!lean.some(Boolean)) break;
      await pad(undefined, lean, 0.05);
    }
    for (const button of [0, undefined]) await pad(button);
    await visit.element.evaluate((element) => element.ready);
  }
  for (const button of [3, undefined]) await pad(button);
  assert.ok(!(await isTouring(visit)));
  await visit.until("status", /waiting/, 5);
  for (const line of ["set opponent random", "run games 7"])
    await visit.command(line);
  await visit.tick(0.1);
  await choose("Lunar Lander");
  await visit.element.evaluate((element) =>
    element.dispatchEvent(
      new CustomEvent("scored", { detail: { score: 1250 } }),
    ),
  );
  await visit.tick(0.1);
  for (const letter of ["A", "D", "Done"]) await choose(letter);

  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() =>
      dispatchEvent(
        new ErrorEvent("error", { error: new WebAssembly.RuntimeError() }),
      ),
    ),
  ]);
  await visit.sees("AD_ 1,250");
  await takeOver(visit);
  assert.equal((await visit.command("examine results")).length, 7);
});

test("what dismisses the idle warning presses nothing, and no tab wipes a visitor's game", async () => {
  const visit = await openKiosk("kiosk/?run&show=mouse,tx0&idle=15", {
    hasTouch: true,
  });
  const { page } = visit;
  await takeOver(visit);
  await visit.command("deposit 410 123");
  const go = page.getByRole("button", { name: "Go", exact: true });
  await go.evaluate((button) => {
    window.presses = 0;
    for (const kind of ["pointerdown", "click", "keydown"])
      button.addEventListener(kind, () => window.presses++);
    button.focus();
  });
  const middle = async () => {
    const { x, y, width, height } = await go.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  for (const dismiss of [
    async () => page.touchscreen.tap(...(await middle())),
    async () => page.mouse.click(...(await middle())),
    () => page.keyboard.press("Space"),
    () => page.keyboard.press("Enter"),
  ]) {
    await visit.tick(7, 10);
    assert.ok(await page.getByText("Still there?").isVisible());
    await dismiss();
    assert.ok(!(await page.getByText("Still there?").isVisible()));
    assert.equal(await page.evaluate(() => window.presses), 0);
  }

  for (const tab of ["MOUSE", "The TX-0", "MOUSE"]) {
    await page.getByRole("navigation").getByText(tab).tap();
    await visit.element.evaluate((element) => element.ready);
    assert.equal(
      (await visit.command("examine 410")) === "000123",
      tab === "MOUSE",
    );
  }
});

test("two kiosks share one table of scores, and a full store is reported", async () => {
  const one = await openKiosk("kiosk/?run&show=lander");
  const other = await one.newTab("kiosk/?run&show=lander");
  async function score(visit, score) {
    await takeOver(visit);
    await visit.element.evaluate(
      (element, score) =>
        element.dispatchEvent(new CustomEvent("scored", { detail: { score } })),
      score,
    );
    await visit.press("Done");
  }
  await Promise.all([score(one, 300), score(other, 200)]);
  await other.reload();
  for (const visit of [one, other]) {
    await visit.page
      .locator("dialog.scores li")
      .nth(1)
      .waitFor({ state: "attached" });
    const table = await visit.page
      .locator("dialog.scores li")
      .allTextContents();
    assert.deepEqual(table, ["___ 300", "___ 200"]);
  }
  await fillStore(one);
  await score(one, 400);
  await one.sees(/storage is full.*Scores at Afterglow/);
});

test("a short soak has no errors, and its memory levels off", async () => {
  const { megabytes } = await soak(museum, 0.625);
  assert.ok(megabytes.at(-1) < 1.25 * megabytes.at(-2), `${megabytes}`);
});
