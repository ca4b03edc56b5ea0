// The shelf, with our own tapes standing in for the historical ones on a loopback mirror.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { assembled } from "./assembled.js";
import { axe, WCAG_ONLY } from "./axe.js";
import { afterglow, inRepo, openMuseum, PHONE, tape } from "./museum.js";
import { hasGoneIn, reachFor, slotOf, takeTape } from "./trays.js";

const museum = await openMuseum();

/** Leader makes it a tape that the museum does not already know. */
const standIn = (name) => Buffer.concat([Buffer.alloc(10), tape(name)]);
const STAND_INS = {
  "spacewar48.rim": standIn("lander.rim"),
  "spacewar.rim": Buffer.concat([Buffer.alloc(1), standIn("lander.rim")]),
  "pdp1m13.rim": assembled("pdp1", "hlt\thlt\thlt\tjmp 4\n4/\thlt\tjmp ."),
  "jsb_littleFugue.bin": standIn("round.rim"),
  "munch.rim": standIn("kaleidoscope.rim"),
  "lisp.rim": assembled("pdp1", "hlt\thlt\thlt\tjmp 4\n4/\thlt\tdpy\tjmp .-1"),
  "bin_tic-tac-toe_new_code_12-16-61.bin": standIn("rosette.bin"),
};

let requests = [];
const mirror = createServer((request, response) => {
  requests.push(request.url);
  const name = request.url.split("/").at(-1);
  const body =
    name === "pong.rim" ? "<h1>Sign in to this network</h1>" : STAND_INS[name];
  response
    .writeHead(body ? 200 : 404, { "Access-Control-Allow-Origin": "*" })
    .end(body);
}).listen(0, "127.0.0.1");
await once(mirror, "listening");
const mirrorUrl = `http://127.0.0.1:${mirror.address().port}/mirror`;
after(() => museum.close().finally(() => mirror.close()));

/** Has a page find the stand-ins' hashes in an exhibit's catalogue. */
function listStandIns(page, name) {
  let description = readFileSync(
    inRepo(`dist/exhibits/${name}/exhibit.json`),
    "utf8",
  );
  for (const [file, lines] of Object.entries(STAND_INS)) {
    const hash = createHash("sha256").update(lines).digest("hex");
    description = description.replace(
      new RegExp(`(/${file}\\W+sha256\\W+)\\w{64}`, "g"),
      `$1${hash}`,
    );
  }
  return page.route("**/exhibit.json", (route) =>
    route.fulfill({ body: description }),
  );
}

/** A room's own page, as a newcomer finds it. */
async function enter(name, options) {
  const visit = await museum.visit("", { newcomer: true, ...options });
  await listStandIns(visit.page, name);
  await visit.go(`exhibits/${name}/`);
  await visit.element.evaluate(
    (element, mirror) => element.setAttribute("shelf", mirror),
    mirrorUrl,
  );
  requests = [];
  return visit;
}

async function open(name, attributes = "") {
  const markup = `<afterglow-exhibit name="${name}" shelf="${mirrorUrl}" ${attributes}></afterglow-exhibit>`;
  const visit = await museum.blog(markup, (page) => listStandIns(page, name));
  requests = [];
  await visit.element.evaluate((element) => element.ready);
  return visit;
}

async function started(visit, name) {
  await hasGoneIn(visit.page, name);
  await visit.command("points");
  await visit.tick(3);
  assert.notEqual(await visit.command("points"), "");
}

async function take(visit, name) {
  await reachFor(visit.page, name);
  await started(visit, name);
}

const OF_1959 = "1959: four instructions, 4,096 words";
const card = ({ page }) => page.locator(".card:visible");

async function assertInView({ page }, locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `at ${y}`);
}

const settings = async (visit) => [
  await visit.command("examine muldiv"),
  await visit.command("examine tw"),
];

test("one click fetches a tape, sets its options and starts it; then it works offline", async () => {
  const visit = await open("pdp1");
  assert.deepEqual(requests, []);
  await take(visit, "Spacewar! 4.8");
  assert.match(
    requests.join(),
    /^\/mirror\/obsolescence\/pidp1\/\w{40}\/tapes\/spacewar48.rim$/,
  );
  assert.deepEqual(await settings(visit), ["000001", "000000"]);
  await take(visit, "Munching squares");
  assert.deepEqual(await settings(visit), ["000000", "004000"]);

  await visit.reload();
  await visit.page.context().setOffline(true);
  await take(visit, "Spacewar! 4.8");
  assert.equal(requests.length, 2);
});

test("LISP can multiply, and its halt is explained, with a way to go on", async () => {
  const visit = await open("pdp1");
  await takeTape(visit, "LISP", 4);
  assert.equal(await visit.command("examine muldiv"), "000001");
  const halt = visit.page.locator(".halt", { hasText: "LISP has halted" });
  await halt.getByRole("button", { name: "Continue" }).click();
  await visit.tick(1);
  assert.notEqual(await visit.command("points"), "");
  assert.equal(await halt.isVisible(), false);
});

test("the TX-0 has a shelf too", async () => {
  const visit = await open("tx0");
  await visit.more();
  await visit.press(OF_1959);
  await take(visit, "Tic-tac-toe");
  assert.equal(requests.length, 1);
});

test("a 404, a wrong hash and being offline each get their own message, and harm nothing", async () => {
  const visit = await open("pdp1");
  const checksum = await visit.command("checksum");
  for (const [name, says] of [
    ["Snowflake", /says 404\. If you find a copy/],
    ["Pong", /sha256 is wrong/],
    ["Munching squares", /you are offline/],
  ]) {
    await visit.page.context().setOffline(name === "Munching squares");
    await reachFor(visit.page, name);
    await visit.page
      .getByRole("alert")
      .filter({ hasText: name })
      .getByText(says)
      .waitFor();
    assert.equal(await visit.command("checksum"), checksum);
  }
});

test("a tape that the catalogue knows gets its settings, by drop, picker or src", async () => {
  let visit = await open("pdp1");
  await visit.drop("mine.bin", STAND_INS["munch.rim"]);
  await started(visit, "Munching squares");
  assert.deepEqual(await settings(visit), ["000000", "004000"]);
  const file = {
    name: "mine.bin",
    mimeType: "",
    buffer: STAND_INS["spacewar48.rim"],
  };
  await visit.page.getByLabel("Your own").setInputFiles(file);
  await started(visit, "Spacewar! 4.8");
  assert.deepEqual(
    [await settings(visit), requests],
    [["000001", "000000"], []],
  );

  visit = await open("pdp1", `src="${mirrorUrl}/munch.rim"`);
  await started(visit, "Munching squares");
  assert.deepEqual(await settings(visit), ["000000", "004000"]);
});

test("a recording names its shelf tape, which is fetched again to play it", async () => {
  let visit = await open("pdp1");
  await take(visit, "Spacewar! 4.8");
  const bytes = await visit.element.evaluate(async (element) => [
    ...(await element.recording()),
  ]);
  assert.ok(bytes.length < 200);

  visit = await open("pdp1");
  await visit.element.evaluate(
    (element, bytes) => element.load(new Uint8Array(bytes)),
    bytes,
  );
  await visit.tick(4);
  assert.match(
    await visit.page.getByRole("alert").textContent(),
    /exactly as it was made/,
  );

  writeFileSync(inRepo("target/shelf.afterglow"), Buffer.from(bytes));
  writeFileSync(inRepo("target/shelf.rim"), STAND_INS["spacewar48.rim"]);
  assert.throws(() => afterglow("replay", "target/shelf.afterglow"), /--tape/);
  assert.match(
    afterglow("replay", "target/shelf.afterglow", "--tape", "target/shelf.rim"),
    /^ok/,
  );
});

test("Spacewar! is one click from the door, and then has the keys", async () => {
  const visit = await enter("pdp1");
  const { page } = visit;
  await visit.tick(1);
  assert.equal(await page.locator(".box:visible").count(), 0);
  assert.deepEqual(requests, []);
  await visit.press("Play Spacewar!");
  await started(visit, "Spacewar! 3.1");
  assert.equal(await page.locator("[data-doorway]").count(), 0);
  assert.match(await card(visit).innerText(), /Steve Russell/);
  await page.keyboard.down("KeyW");
  await visit.tick(0.1);
  assert.equal(
    await page.locator("[data-bit='2'][data-down]:visible").count(),
    1,
  );
  await page.keyboard.up("KeyW");

  await takeTape(visit, "Kaleidoscope", 0);
  assert.match(await card(visit).innerText(), /mirrored eight ways/);
  assert.equal(await page.locator(".box:visible").count(), 0);
});

test("on a phone a failure is in view in the label, and a tape that starts brings back the screen", async () => {
  const visit = await enter("pdp1", PHONE);
  const trouble = visit.page.locator(".label [role=alert]");
  await reachFor(visit.page, "Buxtehude fugue");
  await trouble.getByText(/says 404/).waitFor();
  await assertInView(visit, trouble);
  await take(visit, "Munching squares");
  assert.equal(await trouble.isVisible(), false);
  await assertInView(visit, visit.canvas);
});

test("the trays are worked by keys, hold still, and show which tape is out", async () => {
  const visit = await enter("pdp1", { viewport: { width: 1280, height: 800 } });
  const { page } = visit;
  const trays = page.locator(".shelf");
  await page.getByRole("button", { name: "Choose a tape" }).press("Enter");
  await assertInView(visit, trays);
  const paper = (title) => slotOf(page, title).locator(".strip");
  assert.equal(await paper("Kaleidoscope").isVisible(), false);
  assert.equal(await paper("Sketchpad").isVisible(), true);
  assert.deepEqual(await axe(page, "", WCAG_ONLY), []);

  const place = await trays.boundingBox();
  for (const slot of await page.locator(".slot").all()) {
    await page.keyboard.press("Tab");
    const title = await slot.getAttribute("aria-label");
    assert.equal(await card(visit).getAttribute("data-entry"), title);
    assert.deepEqual(await trays.boundingBox(), place);
  }
  await page.keyboard.press("Escape");
  assert.equal(await trays.isVisible(), false);
  assert.match(await card(visit).innerText(), /Play Spacewar!/);
});

test("a recording of one piece of music fetches no other, and has its own card", async () => {
  let visit = await open("pdp1");
  await takeTape(visit, "Little Fugue", 3);
  const bytes = await visit.element.evaluate(async (element) => [
    ...(await element.recording()),
  ]);
  visit = await open("pdp1");
  await visit.element.evaluate(
    (element, bytes) => element.load(new Uint8Array(bytes)),
    bytes,
  );
  await hasGoneIn(visit.page, "Little Fugue");
  assert.equal(requests.length, 2);
});

async function assertMazeIsLit(visit) {
  await hasGoneIn(visit.page, "MOUSE, rewritten");
  assert.match(await card(visit).innerText(), /machine of 1959/);
  // A corner of the maze, which the rosette never reaches.
  assert.ok((await visit.lit(-250, -250, 8)) > 0);
}

test("the TX-0 of 1959 is switched on with a program, and comes back with it", async () => {
  const visit = await museum.visit("exhibits/tx0/");
  await visit.press(OF_1959);
  await assertMazeIsLit(visit);
  await visit.press("Erase walls", 2);
  await visit.reload();
  await visit.resume();
  await visit.tick(1);
  await assertMazeIsLit(visit);
  await visit.press("Start afresh");
  await started(visit, "Rosette");
});

test("an element that names that model opens with it, even paused, and starts afresh with it", async () => {
  const visit = await open("tx0", 'model="tx0-1959" paused');
  await assertMazeIsLit(visit);
  await visit.more();
  await visit.press("1962: index register, 8,192 words");
  await hasGoneIn(visit.page, "Rosette");
  await visit.press("Start afresh");
  await assertMazeIsLit(visit);
  assert.deepEqual(requests, []);
});
