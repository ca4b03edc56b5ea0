// Proves CONTRIBUTING.md's steps for adding a machine: the files of tests/toy/site/ are laid over a
// copy of the repository, and nothing that was there is changed. Its example of a part goes in too.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { eventually, inRepo, openMuseum } from "./museum.js";

const copy = mkdtempSync(join(tmpdir(), "afterglow-toy-"));
for (const path of ["web", "static", "tools", "package.json", "tsconfig.json"])
  cpSync(inRepo(path), join(copy, path), { recursive: true });
cpSync(inRepo("tests/toy/site"), copy, {
  recursive: true,
  force: false,
  errorOnExist: true,
});
const [, examplePath, example] = readFileSync(
  inRepo("CONTRIBUTING.md"),
  "utf8",
).match(/`(\S+)`\s+```ts\n(.*?)```/s);
mkdirSync(dirname(join(copy, examplePath)));
writeFileSync(join(copy, examplePath), example);
mkdirSync(join(copy, "target"));
for (const path of ["node_modules", "target/bindings"])
  symlinkSync(inRepo(path), join(copy, path), "junction");
const xtask = join(
  dirname(process.env.AFTERGLOW ?? inRepo("target/debug/afterglow")),
  "xtask",
);
execFileSync(xtask, ["rebuild", "web", "--within", copy]);

const museum = await openMuseum({ site: join(copy, "dist") });
after(() => museum.close().finally(() => rmSync(copy, { recursive: true })));

const shows = (visit, count) =>
  eventually(async () =>
    assert.equal(await visit.canvas.getAttribute("aria-label"), count),
  );

test("a new machine runs in a room, with the common parts, commands and rewind", async () => {
  const visit = await museum.visit("exhibits/counter/");
  await visit.tick(2.5);
  await shows(visit, "102");
  await visit.press("Add ten", 1);
  await shows(visit, "113");
  await visit.command("run 5");
  assert.match(await visit.command("status"), /^running \d+ 118$/);
  await assert.rejects(
    visit.command("subtract 1"),
    /there is no command `subtract`/,
  );

  await visit.open("time-machine");
  await visit.scrub(1);
  await shows(visit, "101");
});

test("its visits are kept, its links open and its tour plays", async () => {
  const visit = await museum.visit("exhibits/counter/");
  await visit.press("Add ten", 0.5);
  const moment = await visit.moment();
  await visit.reload();
  await visit.resume();
  await visit.tick(0.1);
  await shows(visit, "110");

  await visit.go(`embed/counter/?autoplay=false&moment=${moment}`);
  await shows(visit, "110");
  await visit.open("tour");
  await visit.tick(1.2);
  await shows(visit, "121");
  await visit.sees("Your turn.");
});

test("its screen and the example of a part pass the type checker, and the example shows AC", async () => {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], {
    cwd: copy,
    encoding: "utf8",
  });
  const description = JSON.parse(
    readFileSync(join(copy, "dist/exhibits/tx0/exhibit.json")),
  );
  description.room.side = ["accumulator"];
  description.settings = {
    ...description.settings,
    tapes: [],
    boot: "deposit ac 1234",
  };
  writeFileSync(
    join(copy, "dist/exhibits/tx0/exhibit.json"),
    JSON.stringify(description),
  );
  const visit = await museum.visit("embed/tx0/");
  assert.equal(await visit.page.locator("output").textContent(), "1234");
});
