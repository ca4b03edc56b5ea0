import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { inRepo, openMuseum, tape } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

async function flip(visit, ...names) {
  for (const name of names)
    await visit.page.getByRole("switch", { name, exact: true }).click();
}

test("toggles, Test and single cycling work the machine, and the lamps follow", async () => {
  const visit = await museum.visit("exhibits/tx0/");
  await visit.command("clear");
  await flip(visit, "TAC 0", "TAC 17", "TBR 11");
  await visit.press("Test", 0.5);
  assert.equal(await visit.command("examine 100"), "400001");
  const lamps = await visit.page
    .locator("[data-lamp=ac]")
    .evaluateAll((all) => all.map((lamp) => Number(lamp.dataset.lit ?? 0)));
  assert.deepEqual(lamps, [10, ...Array(16).fill(0), 10]);

  // Address 0 becomes a row of toggles, which holds `com`.
  await flip(visit, "CM select", "Stop on cycle 0", "Stop on cycle 1");
  await visit.page.getByText("Toggle-switch storage").click();
  const row = visit.page.getByRole("group", { name: "Address 0", exact: true });
  for (const bit of [0, 1, 12]) await row.getByRole("switch").nth(bit).click();
  await visit.press("Restart");
  assert.equal(await visit.command("examine ac"), "400001");
  await visit.press("Restart");
  assert.equal(await visit.command("examine ac"), "377776");
});

test("the Flexowriter takes real and drawn keys, and types in two colours", async () => {
  const visit = await museum.visit("exhibits/mouse/");
  await visit.page.getByText("Flexowriter and paper tape").click();
  await visit.press("Talk to UT-3 (start at 5600)", 1);
  await visit.page.getByRole("log").pressSequentially("2171");
  await visit.press("| _", 1);
  assert.equal(await visit.page.getByRole("log").textContent(), "2171| 777477");
  assert.equal(
    await visit.page.getByRole("log").locator("[data-red]").textContent(),
    "777477",
  );
});

test("the reader is fast unless its true speed is asked for", async () => {
  const visit = await museum.visit("exhibits/tx0/");
  async function emptyMachineOf1959() {
    await visit.press("1959: four instructions, 4,096 words");
    await visit.command("clear");
    await visit.command("points");
  }
  await emptyMachineOf1959();
  await visit.drop("mouse.bin", tape("mouse.bin"));
  await visit.until("points", /-255/, 3);

  await emptyMachineOf1959();
  await visit.page.getByText("Flexowriter and paper tape").click();
  await visit.page.getByLabel("True reader speed").check();
  await visit.page
    .locator("input[name=load]")
    .first()
    .setInputFiles(inRepo("dist/tapes/mouse.bin"));
  await visit.until("status", /^waiting/, 1);
  await visit.tick(30, 15);
  assert.equal(await visit.command("points"), "");
  await visit.until("points", /-255/, 20);
});

test("the speaker is off until asked for, and then plays the program", async () => {
  const visit = await museum.visit("exhibits/tx0/");
  const peak = await visit.listen();
  await visit.tick(0.2);
  assert.equal(await peak(), 0);
  await visit.page.getByLabel("Console speaker").check();
  await visit.tick(0.2);
  assert.ok((await peak()) > 0.02);
});

test("a bad file gets a plain message, and the running exhibit is unharmed", async () => {
  const visit = await museum.visit("exhibits/tx0/");
  const checksum = await visit.command("checksum");
  const spoilt = tape("rosette.bin");
  spoilt[300] ^= 1;
  for (const [name, bytes, says] of [
    ["empty.bin", [], /empty/],
    ["cut.bin", tape("rosette.bin").subarray(0, 300), /cut off/],
    ["spoilt.bin", spoilt, /bad checksum/],
    ["old.bin", tape("mouse.bin"), /order code of 1959/],
    [
      "<b>notes.txt",
      Buffer.from("Some notes\r\n"),
      /<b>notes.txt: This is text/,
    ],
    [
      "font.woff2",
      readFileSync(inRepo("dist/fonts/source-serif-4-latin-400-normal.woff2")),
      /not a TX-0 program tape/,
    ],
    ["huge.bin", Buffer.alloc((1 << 20) + 1), /over 1 MiB/],
    [
      "cut.afterglow",
      readFileSync(inRepo("tests/recordings/mouse.afterglow")).subarray(0, 60),
      /cut off or damaged/,
    ],
  ]) {
    await visit.drop(name, bytes);
    const notice = visit.page.getByRole("alert").filter({ hasText: name });
    assert.match(await notice.textContent(), says);
    assert.equal(await visit.command("checksum"), checksum);
  }
});

/**
 * Runs in the page. Gives the most square pixels of lamps that flash more than three times in one
 * second (WCAG 2.3.1). It errs high: any step of a lamp's ten counts, and so does a square around
 * the lamp, with two pixels of halo on each side.
 */
function flashingArea({ shadowRoot }) {
  const lamps = [...shadowRoot.querySelectorAll(".lamp")].map((element) => ({
    element,
    area: (element.getBoundingClientRect().width + 4) ** 2,
    level: 0,
    way: 0,
    turns: [],
  }));
  let most = 0;
  for (let frame = 0; frame < 300; frame++) {
    window.tick(1 / 60);
    let area = 0;
    for (const lamp of lamps) {
      const level = Number(lamp.element.dataset.lit ?? 0);
      const way = Math.sign(level - lamp.level) || lamp.way;
      if (way !== lamp.way) lamp.turns.push(frame);
      Object.assign(lamp, { level, way });
      if (lamp.turns.at(-7) > frame - 60) area += lamp.area;
    }
    most = Math.max(most, area);
  }
  return most;
}

test("the consoles' lamps keep within the flash limit", async (context) => {
  const limit = 0.25 * 341 * 256;
  const areas = [];
  for (const name of ["mouse", "tx0", "lander", "pdp1"]) {
    // The limit is given for this window.
    const { element } = await museum.visit(`exhibits/${name}/`, {
      viewport: { width: 1024, height: 768 },
      newcomer: true,
    });
    areas.push(await element.evaluate(flashingArea));
  }
  context.diagnostic(`${areas.map(Math.round)} of ${limit} square pixels`);
  assert.ok(Math.max(...areas) > 0, "no lamp was seen to flash");
  assert.ok(Math.max(...areas) < limit, `${areas}`);
});
