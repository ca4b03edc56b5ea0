// The shelf, with our own tapes standing in for the historical ones on a loopback mirror.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { assembled } from "./assembled.js";
import { afterglow, inRepo, openMuseum, tape } from "./museum.js";

const museum = await openMuseum();

/** Leader makes it a tape that the museum does not already know. */
const standIn = (name) => Buffer.concat([Buffer.alloc(10), tape(name)]);
const STAND_INS = {
  "spacewar48.rim": standIn("lander.rim"),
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

async function open(name, attributes = "") {
  let description = readFileSync(
    inRepo(`dist/exhibits/${name}/exhibit.json`),
    "utf8",
  );
  for (const [file, lines] of Object.entries(STAND_INS)) {
    const hash = createHash("sha256").update(lines).digest("hex");
    description = description.replace(
      new RegExp(`(/${file}\\W+sha256\\W+)\\w{64}`),
      `$1${hash}`,
    );
  }
  const markup = `<afterglow-exhibit name="${name}" shelf="${mirrorUrl}" ${attributes}></afterglow-exhibit>`;
  const visit = await museum.blog(markup, (page) =>
    page.route("**/exhibit.json", (route) =>
      route.fulfill({ body: description }),
    ),
  );
  requests = [];
  await visit.element.evaluate((element) => element.ready);
  return visit;
}

async function started(visit, name) {
  await visit.page.getByRole("button", { name, pressed: true }).waitFor();
  await visit.command("points");
  await visit.tick(3);
  assert.notEqual(await visit.command("points"), "");
}

async function take(visit, name) {
  await visit.page.getByRole("button", { name }).click();
  await started(visit, name);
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
  await visit.page.getByRole("button", { name: "LISP" }).click();
  await visit.page
    .getByRole("button", { name: "LISP", pressed: true })
    .waitFor();
  await visit.tick(4);
  assert.equal(await visit.command("examine muldiv"), "000001");
  const halt = visit.page.locator(".halt", { hasText: "LISP has halted" });
  await halt.getByRole("button", { name: "Continue" }).click();
  await visit.tick(1);
  assert.notEqual(await visit.command("points"), "");
  assert.equal(await halt.isVisible(), false);
});

test("the TX-0 has a shelf too", async () => {
  const visit = await open("tx0");
  await visit.press("1959: four instructions, 4,096 words");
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
    await visit.page.getByRole("button", { name }).click();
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
