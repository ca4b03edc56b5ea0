import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openMuseum, PHONE } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const results = (visit) => visit.command("examine results");

/** The beads in all the boxes. */
function countBeads(visit) {
  return visit.element.evaluate(async (element) => {
    const boxes = Array.from({ length: 304 }, (_, index) =>
      element.command(`examine box ${index + 1}`),
    );
    const counts = (await Promise.all(boxes)).flatMap((box) => box.split("\n"));
    return counts.map((line) => Number(line.split(" ")[2]));
  });
}

test("a game changes the right beads, and training is kept through a reload", async () => {
  const visit = await museum.visit("exhibits/menace/");
  for (const line of ["clear 7", "play"]) await visit.command(line);
  const before = await countBeads(visit);
  await visit.until("status", /waiting/, 5);
  const opening = (await visit.command("examine board"))
    .replaceAll("\n", "")
    .indexOf("o");
  while ((await results(visit)) === "") {
    await visit.page
      .getByRole("button", { name: /: empty/ })
      .last()
      .press("Enter");
    await visit.until("status", /waiting|stopped/, 6);
  }
  const reward = { w: 3, d: 1, l: -1 }[await results(visit)];
  const noughts = (await visit.command("examine board")).match(/o/g).length;
  const changes = (await countBeads(visit)).map(
    (count, index) => count - before[index],
  );
  assert.deepEqual(
    changes.filter(Boolean),
    Array(Math.min(4, noughts)).fill(reward),
  );
  assert.equal(changes[{ 4: 0, 0: 1, 1: 2 }[opening]], reward);
  assert.match(
    await visit.page.locator(".opened ul").textContent(),
    RegExp(`${4 + reward} (gold|white|lilac)`),
  );

  await visit.page.getByLabel("Speed of training").fill("5");
  await visit.press("Train it", 1);
  await visit.press("Stop");
  const [trained, beads] = [await results(visit), await countBeads(visit)];
  assert.ok(trained.length >= 10_000, `${trained.length} games`);
  await visit.reload();
  assert.equal(await results(visit), trained);
  assert.deepEqual(await countBeads(visit), beads);
});

test("boxes leave as a file and come back, and a damaged file changes nothing", async () => {
  const visit = await museum.visit("exhibits/menace/");
  for (const line of ["set opponent random", "run games 30"])
    await visit.command(line);
  const [trained, file] = [
    await results(visit),
    await visit.download("Export the boxes"),
  ];
  const rows = `${await visit.download("Results as CSV")}`
    .trim()
    .split("\r\n")
    .slice(1);
  assert.equal(rows.map((row) => row.split(",")[2][0]).join(""), trained);

  await visit.command("clear");
  const labels = `${await visit.download("Labels to print")}`;
  assert.ok(
    labels.includes("304 boxes and 1720 beads") && labels.includes("Box 304"),
  );
  const damaged = Buffer.from(file);
  damaged[damaged.indexOf(Buffer.from([0, 3, 3, 3])) + 1] = 9;
  for (const bytes of [
    damaged,
    file.subarray(0, 900),
    Buffer.from("game,result"),
  ]) {
    await visit.drop("boxes.afterglow", bytes);
    await visit.page.getByText(/damaged|not an Afterglow/).waitFor();
    await visit.press("OK");
    assert.equal(await results(visit), "");
  }
  await visit.drop("boxes.afterglow", file);
  await visit.until("examine results", RegExp(`^${trained}$`), 1);
});

test("an experiment draws its band, and gives the visitor's boxes back", async () => {
  const visit = await museum.visit("exhibits/menace/", PHONE);
  for (const line of ["set opponent random", "run games 5"])
    await visit.command(line);
  const own = await results(visit);
  await visit.press("The first move's 2:1", 12);
  const [wins, losses] = await Promise.all(
    [/w/g, /l/g].map(
      async (letter) => (await results(visit)).match(letter).length,
    ),
  );
  assert.ok(Math.abs(wins / losses - 2.03) < 0.25, `${wins} to ${losses}`);
  assert.match(
    await visit.page.locator("figcaption").textContent(),
    /of 100 other machines/,
  );
  await visit.press("Back to my own boxes");
  assert.equal(await results(visit), own);
});

test("running out of beads is explained, and a refill lets it go on", async () => {
  const visit = await museum.visit("exhibits/menace/");
  for (const line of [
    "set opponent perfect",
    "set rewards 0 0 9",
    "clear 1",
    "run games 200",
  ])
    await visit.command(line);
  await visit.tick(0.1);
  await visit.page.getByText("the first box is empty").waitFor();
  await visit.press("Refill the empty boxes");
  assert.match(await visit.command("status"), /^running/);
});
