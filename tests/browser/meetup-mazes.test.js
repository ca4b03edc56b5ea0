// Guests draw mazes on their phones, and the wall runs and ranks them.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { axe } from "./axe.js";
import { openEvening, playUntil, takeHome } from "./evening.js";
import { afterglow, eventually } from "./museum.js";

const evening = await openEvening();
after(() => evening.close());

const WALLED = Array(8).fill(0o777);
const FULL = "000004";

/** Along the top row. */
const corridor = (length) => ({
  verticals: [0o777 ^ ((1 << (length + 1)) - 2), ...WALLED.slice(1)],
  horizontals: WALLED,
  start: { x: 0, y: 0 },
  cheese: { x: length, y: 0 },
});

/** The cheese is just behind him, so he tries the whole of an open floor first. That poops him. */
const HALL = {
  verticals: Array(8).fill(0o401),
  horizontals: [0o601, ...Array(7).fill(0o401)],
  start: { x: 1, y: 7 },
  cheese: { x: 0, y: 7 },
};

/** Of `corridor(4)`, whose frames are one to set out, four steps, and one to eat. */
function timeAtTheCommandLine() {
  const script = `
    mount dist/tapes/mouse.bin
    press read-in
    run 100
    deposit tac 0
    press restart
    run 2
    deposit verticals 600377
    deposit startcolumn 1
    deposit startrow 1
    deposit cheeses 11
    deposit cheeses+1 1
    deposit tac 400002
    run to setout
    status
    ${"run 0.1\nrun to frame\n".repeat(6)}
    status`;
  const folder = mkdtempSync(join(tmpdir(), "afterglow-"));
  writeFileSync(join(folder, "script"), script);
  const printed = afterglow("console", "tx0-1959", join(folder, "script"));
  rmSync(folder, { recursive: true });
  const [began, ended] = printed.match(/(?<=running )\d+/g);
  return ended - began;
}

async function open(...names) {
  const kiosk = await evening.kiosk("show=mouse");
  const phones = [];
  for (const name of names) {
    const phone = await evening.phone(name);
    await phone.sees("Drag to dig");
    phones.push(phone);
  }
  return [kiosk, ...phones];
}

/** Past the phone's own checks. */
const post = ({ page }, ticket, maze) =>
  page.evaluate(
    (act) => {
      const { round } = window.activity;
      window.socket.send(JSON.stringify({ kind: "act", round, act }));
    },
    { kind: "maze", ticket, maze },
  );

const viewOf = ({ page }) => page.evaluate(() => window.activity.view);

/** Through points that are counted in boxes from the top left. One alone is a tap. */
async function draw({ page }, tool, ...points) {
  // Chromium takes a tap straight after an instant drag to be the end of a fling.
  await page.getByRole("button", { name: tool, exact: true }).click();
  const onGlass = await page.locator(".easel svg").evaluate(
    (svg, points) =>
      points.map(([x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
        return { x: point.x, y: point.y };
      }),
    points,
  );
  const glass = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    glass.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", onGlass[0]);
  for (const point of onGlass.slice(1)) await touch("touchMove", point);
  await touch("touchEnd");
}

const send = ({ page }) => page.getByRole("button", { name: "Send" }).click();

const wallSays = (kiosk, pattern) =>
  playUntil(kiosk, async () =>
    assert.match(await kiosk.page.locator(".mazes").innerText(), pattern),
  );

const table = ({ page }) => page.locator(".mazes li bdi").allTextContents();

test("a maze drawn with a thumb runs on the wall, in the same time whoever sends it, and goes home", async () => {
  const [kiosk, ada, grace] = await open("Ada", "<i>Grace</i>");
  await send(ada);
  await ada.sees("There is no way to the cheese");
  await draw(ada, "Dig", [0.5, 0.5], [2.5, 0.6], [5.5, 0.5]);
  await draw(ada, "Cheese", [4.5, 0.5]);
  await draw(ada, "Build", [5, 0], [5, 1]);
  await draw(ada, "Dig", [0, 2.5]);
  await send(ada);
  await ada.sees("He would escape through the gap in the outer wall");
  await ada.press("Undo", 0);
  assert.deepEqual(await axe(ada.page, "mazes phone"), []);

  // The drawing outlasts a reload, and the sending outlasts the Wi-Fi.
  await ada.page.reload();
  await ada.sees("Drag to dig");
  await ada.setWifi(false);
  await send(ada);
  await ada.sees("Sending");
  await ada.setWifi(true);
  await ada.sees("Yours is on the wall");
  await post(grace, "same", corridor(4));
  await grace.sees("Yours is next");

  await wallSays(kiosk, /Ada’s maze[\s\S]*Number 1[\s\S]*Next: <i>Grace/);
  assert.equal(await kiosk.command("examine verticals"), "600377");
  assert.equal(await kiosk.command("examine column"), "000011");
  assert.equal(await kiosk.command("examine mood"), FULL);
  assert.deepEqual(await axe(kiosk.page, "mazes wall"), []);

  await wallSays(kiosk, /Grace<\/i>’s maze[\s\S]*Number 2/);
  await grace.sees("is number 2 tonight");
  const { latest } = await viewOf(ada);
  assert.deepEqual((await viewOf(grace)).latest, latest);
  assert.equal(latest.microseconds, timeAtTheCommandLine());

  await playUntil(kiosk, async () =>
    assert.equal(await kiosk.element.evaluate(({ inert }) => inert), false),
  );
  assert.equal(await kiosk.command("examine mood"), "000002");

  const file = await takeHome(ada, "Your maze");
  await kiosk.go("exhibits/mouse/");
  await kiosk.drop("maze.afterglow", readFileSync(file));
  await kiosk.becomes("examine verticals", "600377");
  await kiosk.becomes("examine mood", FULL);
});

test("the wall refuses a prankster's mazes with the reason, loses none in a restart, and lets the host skip and remove", async () => {
  const [kiosk, ada, eve] = await open("Ada", "Eve");
  const good = corridor(2);
  const refusals = [
    [{ ...good, cheese: { x: 5, y: 5 } }, /no way to the cheese/],
    [{ ...good, horizontals: [0o377, ...WALLED.slice(1)] }, /outer wall/],
    [{ ...good, cheese: good.start }, /sitting on the cheese/],
    [{ ...good, start: { x: 8, y: 0 } }, /not a maze of 8/],
    [{ ...good, start: { x: "0; press stop", y: 0 } }, /not a maze of 8/],
    [{ ...good, verticals: [...good.verticals, 0o777] }, /not a maze of 8/],
    [null, /not a maze of 8/],
  ];
  const isRefused = async (ticket, maze, reason) => {
    await post(eve, ticket, maze);
    await eventually(async () => {
      const { refused } = await viewOf(eve);
      assert.equal(refused.ticket, ticket);
      assert.match(refused.why, reason);
    });
  };
  for (const [index, [maze, reason]] of refusals.entries())
    await isRefused(`bad ${index}`, maze, reason);
  await post(eve, "first", good);
  await isRefused("second", good, /you have a maze waiting/);
  await post(ada, "hall", HALL);
  await ada.sees("Yours is next");

  await wallSays(kiosk, /Eve’s maze[\s\S]*Number 1/);
  await kiosk.page.reload();
  await ada.page.getByRole("button", { name: "Play" }).tap();
  await wallSays(kiosk, /Ada’s maze/);
  assert.deepEqual(await table(kiosk), ["Eve"]);

  await wallSays(kiosk, /times his speed/);
  await kiosk.page.keyboard.press("Control+Alt+H");
  await kiosk.press("Skip this turn", 0);
  await wallSays(kiosk, /Number 1, pooped once/);
  assert.equal(await kiosk.command("examine mood"), FULL);
  assert.deepEqual(await table(kiosk), ["Ada", "Eve"]);
  await ada.sees("and was pooped once");
  await eve.sees("is number 2 tonight");

  // A maze that is sent again runs once. Of a guest's mazes, the longest is ranked.
  const { best } = await viewOf(eve);
  await post(eve, "first", good);
  await post(eve, "shorter", corridor(1));
  await wallSays(kiosk, /Their best is still number 2/);
  assert.deepEqual((await viewOf(eve)).best, best);

  const choose = async (list, option) => {
    if (await kiosk.page.getByLabel(list, { exact: true }).isHidden())
      await kiosk.page.keyboard.press("Control+Alt+H");
    await kiosk.page.getByLabel(list, { exact: true }).selectOption(option);
  };
  await post(ada, "rude", corridor(6));
  await wallSays(kiosk, /Ada’s maze[\s\S]*times his speed/);
  assert.equal(await kiosk.command("examine verticals"), "600017");
  await choose("What guests have sent", { label: "Ada’s maze, waiting" });
  await kiosk.press("Remove it", 0);
  await kiosk.sees("Send it from your phone");
  await eventually(async () =>
    assert.notEqual(await kiosk.command("examine verticals"), "600017"),
  );
  await choose("Guests", { label: "Ada" });
  await kiosk.press("Remove the guest", 0);
  await eve.sees("is number 1 tonight");
  assert.deepEqual(await table(kiosk), ["Eve"]);
  await choose("What guests have sent", { index: 0 });
  await kiosk.press("Remove it", 0);
  await eventually(async () => assert.deepEqual(await table(kiosk), []));
});
