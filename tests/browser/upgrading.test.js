// What is kept outlasts a later release, in which our tapes, our games or a machine have changed.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { dumpStorage, restoreStorage } from "../releases/storage.js";
import { changedGame } from "./games.js";
import { keeps, kept, listedSaves, saveGame, train } from "./kept.js";
import { inRepo, openMuseum, tape } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const fixture = (name) => readFileSync(inRepo(`tests/releases/0.1.0/${name}`));
const expected = JSON.parse(fixture("expected.json"));
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const checksumOf = (list, exhibit) =>
  list.find((each) => each.exhibit === exhibit).checksum;

/** A game's zip, as the machine takes it. */
async function packed(zip) {
  const unpacker = await import(inRepo("dist/machines/unpacker.js"));
  await unpacker.default({
    module_or_path: readFileSync(inRepo("dist/machines/unpacker.wasm")),
  });
  return unpacker.fromFile(zip);
}

async function firstReleasesBrowser(change = () => {}) {
  const visit = await museum.visit("icon.svg");
  const storage = JSON.parse(fixture("storage.json"));
  change(storage);
  await visit.page.evaluate(restoreStorage, storage);
  return visit;
}

/** Serves other bytes as the current file of this name, and today's as an earlier release's. */
async function release(visit, name, bytes, id = sha256(bytes)) {
  const context = visit.page.context();
  const catalogue = await visit.page.evaluate(
    async (url) => (await fetch(url)).json(),
    `${museum.base}released/catalogue.json`,
  );
  const today = catalogue.find(
    (entry) => entry.name === name && entry.isCurrent,
  );
  const { file } = today;
  catalogue.push({ ...today, sha256: id });
  Object.assign(today, { file: `released/earlier-${name}`, isCurrent: false });
  await context.route("**/catalogue.json", (route) =>
    route.fulfill({ json: catalogue }),
  );
  await context.route(`**/${today.file}`, (route) =>
    route.fulfill({ path: inRepo(`dist/${file}`) }),
  );
  await context.route(`**/${file}`, (route) => route.fulfill({ body: bytes }));
  if (!file.startsWith("tapes/")) return;
  if (file.endsWith(".zip")) {
    const body = deflateSync(await packed(bytes));
    return context.route(`**/${file.replace(".zip", ".game")}`, (route) =>
      route.fulfill({ body }),
    );
  }
  await context.route("**/exhibit.json", async (route) => {
    const json = await (await route.fetch()).json();
    json.lengths[json.settings.tapes.indexOf(name)] = bytes.length;
    await route.fulfill({ json });
  });
}

test("after the rhyme game changes, a child's old game goes on, and their save is listed and opens", async () => {
  const game = changedGame("rhymes");
  const id = sha256(await packed(game));
  const visit = await firstReleasesBrowser();
  await release(visit, "rhymes.zip", game, id);
  const fetched = [];
  visit.page.on("request", (request) => fetched.push(request.url()));
  await visit.go("embed/rhymes/");
  assert.ok(!fetched.join().includes("released/"));

  await visit.go("exhibits/rhymes/");
  assert.equal(
    await visit.command("checksum"),
    checksumOf(expected.resumes, "rhymes"),
  );
  const isOnNewBuild = async () => {
    const bytes = await visit.element.evaluate(async (element) => [
      ...(await element.recording()),
    ]);
    return Buffer.from(bytes).includes(id, 0, "hex");
  };
  await visit.press("Start afresh", 0);
  while (!(await isOnNewBuild())) await visit.tick(0.1);
  await visit.tick(1, 20);
  await visit.keys("Enter", "Enter");
  await saveGame(visit, "new");
  await listedSaves(visit, ["Room 33, score 0", "new"]);

  await visit.keys("F7", "Enter");
  const { place, state } = expected.gameSaves.find(
    ({ exhibit }) => exhibit === "rhymes",
  );
  await visit.until("examine v0", RegExp(`^${state.v0}$`), 30);
  await visit.until("examine o0", RegExp(`^${place} `), 2);
  await listedSaves(visit, ["Room 33, score 0", "new"]);
});

test("after a tape changes, an old link opens on the old tape, and edits say that there is a newer original", async () => {
  const visit = await firstReleasesBrowser();
  await release(
    visit,
    "mouse.bin",
    Buffer.concat([Buffer.alloc(9), tape("mouse.bin")]),
  );
  const { moment, checksum } = expected.links.find(
    ({ name }) => name === "mouse",
  );
  await visit.go(`exhibits/mouse/#moment=${moment}`);
  assert.equal(await visit.command("checksum"), checksum);

  const source = JSON.parse(
    readFileSync(inRepo("dist/sources/lander.rim.json")),
  );
  source.files["rules.mac"] = `/ A newer remark.\n${source.files["rules.mac"]}`;
  await release(visit, "lander.rim.json", JSON.stringify(source));
  await visit.go("exhibits/lander/");
  await visit.open("workbench");
  await visit.sees("gravity=32");
  await visit.sees("the museum now has a newer one");
  await visit.press("Open the newer one");
  await visit.sees("A newer remark");
  await visit.rewrite("gravity=96", "gravity=48");
  await visit.go("mine/");
  await visit.sees("Your edits to lander.rim");
  const edits = (await kept(visit, "program")).filter(
    ({ exhibit }) => exhibit === "lander",
  );
  const gravities = edits.map(
    ({ versions }) => `${versions.at(-1).bytes}`.match(/gravity=(\d+)/)[1],
  );
  assert.deepEqual(gravities, ["48", "32"]);
});

test("a moment opens at its state, though its inputs now lead elsewhere or cannot be played", async () => {
  const visit = await museum.visit("exhibits/mouse/");
  await visit.command("deposit 410 123");
  await visit.command("run 2");
  const checksum = await visit.command("checksum");
  await visit.reload();
  const [{ versions }] = await keeps(visit, "visit", 1);
  const body = inflateSync(versions.at(-1).bytes.subarray(5));
  const start = body.indexOf("\n") + 1;
  // The word that was deposited, after its address; and the recording's version.
  const word = body.indexOf(Buffer.from([0x88, 0x02, 0o123]), start) + 2;
  for (const at of [word, start + 4]) {
    const mended = Buffer.from(body);
    mended[at] += 1;
    const moment = Buffer.concat([
      Buffer.from("AGmo\x02"),
      deflateSync(mended),
    ]);
    await visit.go(`embed/mouse/#moment=${moment.toString("base64url")}`);
    assert.equal(await visit.command("checksum"), checksum);
    assert.ok(!(await visit.page.getByRole("alert").isVisible()));
  }
});

test("a link has its state if a QR code can still hold it, or if none could anyway", async () => {
  const versionOf = (moment) => Buffer.from(moment, "base64url")[4];
  const visit = await museum.visit("embed/pdp1/");
  assert.equal(versionOf(await visit.moment()), 2);
  await visit.go("embed/mouse/");
  const short = await visit.moment();
  assert.ok(versionOf(short) === 1 && short.length < 1100);
  await visit.element.evaluate((element) => {
    for (let word = 1; word < 600; word++)
      element.command(
        `deposit 410 ${((word * word * 7919) % 0o777777).toString(8)}`,
      );
    return element.command("run 1");
  });
  assert.equal(versionOf(await visit.moment()), 2);
});

test("old keys move once, even if the tab is closed at any step of it", async () => {
  const summary = async (visit) => {
    await visit.go("mine/");
    await visit.sees("Saved in Harbour");
    const { localStorage, databases } = await visit.page.evaluate(dumpStorage);
    const old = databases.filter(
      ({ name }) => !["afterglow", "afterglow-shelf"].includes(name),
    );
    assert.deepEqual(
      [localStorage, old.flatMap(({ stores }) => stores[0].keys)],
      [{}, []],
    );
    return databases
      .find(({ name }) => name === "afterglow")
      .stores.map(({ keys }) => keys);
  };
  const whole = await summary(await firstReleasesBrowser());

  const visit = await firstReleasesBrowser();
  // Each page gets a little further, and then its storage stops as a closed tab's does.
  await visit.page.addInitScript(() => {
    let steps = Number(
      new URLSearchParams(location.search).get("steps") ?? Infinity,
    );
    for (const [owner, name] of [
      [IDBObjectStore.prototype, "put"],
      [IDBObjectStore.prototype, "delete"],
      [Storage.prototype, "removeItem"],
    ]) {
      const real = owner[name];
      owner[name] = function (...args) {
        if (steps-- > 0) return real.apply(this, args);
        throw new DOMException("closed", "InvalidStateError");
      };
    }
  });
  for (let steps = 1; steps < 50; steps += 3) {
    await visit.go(`mine/?steps=${steps}`);
    await visit.page.locator("main:not([aria-busy])").waitFor();
  }
  assert.deepEqual(await summary(visit), whole);
});

test("what cannot be read is left alone and can be downloaded, and newer boxes are called newer", async () => {
  const newer = fixture("boxes.afterglow");
  newer[newer.indexOf("AGmn") + 4] = 9;
  const visit = await firstReleasesBrowser(({ localStorage, databases }) => {
    localStorage["afterglow.scores.1.lander"] = '[{"score":12';
    const [boxes] = databases.find(
      ({ name }) => name === "afterglow-menace",
    ).stores;
    boxes.values[boxes.keys.indexOf("own")] = {
      $bytes: newer.toString("base64"),
    };
  });
  await visit.go("exhibits/menace/");
  await visit.sees(/left alone.*newer Afterglow/);
  await train(visit, 5);
  await keeps(visit, "boxes", 3);

  await visit.go("mine/");
  const broken = await visit.download("Download afterglow.scores.1.lander");
  assert.equal(`${broken}`, '[{"score":12');
  const left = await visit.page.evaluate(
    () => localStorage["afterglow.scores.1.lander"],
  );
  assert.equal(left, `${broken}`);
  const boxes = await kept(visit, "boxes");
  assert.ok(boxes.some(({ versions }) => versions.at(-1).bytes.equals(newer)));
});
