import assert from "node:assert/strict";
import { after, test } from "node:test";
import { train } from "./kept.js";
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
  await visit.page.getByText("Inside any box").click();
  await visit.sees(RegExp(`^${4 + reward} (gold|white|lilac)`));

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
    labels.includes("304 boxes and 1,720 beads") && labels.includes("Box 304"),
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
  await visit.page.getByText("Michie's score").click();
  await visit.sees(/The band holds 8 in 10 of 100 other machines\.$/);
  await visit.press("Back to my own boxes");
  await visit.becomes("examine results", own);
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
  await visit.page.getByText("The first box is empty").waitFor();
  await visit.press("Refill the empty boxes");
  assert.match(await visit.command("status"), /^running/);
});

test("the wall, the opened box, the second player's option and the rules keep in step", async () => {
  const visit = await museum.visit("exhibits/menace/");
  const { page } = visit;
  const field = page.getByLabel("Inside box");
  const contents = page.locator(".opened ul");
  await page.getByText("Inside any box").click();
  await field.waitFor();
  await visit.canvas.press("ArrowDown");
  assert.equal(await field.inputValue(), "20");
  await field.fill("2");
  await visit.canvas.press("ArrowLeft");
  assert.equal(await field.inputValue(), "1");

  const opening = await contents.textContent();
  await page.getByLabel("Show the second player's 289").check();
  assert.notEqual(await contents.textContent(), opening);
  await page.getByLabel("Show the second player's 289").uncheck();
  await field.fill("304");
  await page.getByLabel("Show the second player's 289").check();
  assert.equal(await field.inputValue(), "289");

  await page.getByText("Beads and rewards").click();
  await visit.press("Scroggs'");
  await visit.sees("Rules: Scroggs'");
  assert.equal(await page.getByLabel("Move 1").inputValue(), "8");
  await page.getByLabel("Equal squares share a colour").uncheck();
  await visit.tick(0.1);
  await visit.sees("Rules: Your own");

  await visit.press("Perfect play");
  await visit.sees("It cannot win.");
  assert.equal(await page.getByLabel("against").inputValue(), "perfect");
});

test("boxes are kept and listed without the module that packs moments", async () => {
  const visit = await museum.visit("icon.svg");
  const fetched = [];
  visit.page.on("request", (request) => fetched.push(request.url()));
  await visit.go("exhibits/menace/");
  await train(visit, 5);
  await visit.go("mine/");
  await visit.sees("Your boxes");
  await visit.go("embed/mouse/");
  const isModule = (address) => address.includes("machines/moment");
  assert.deepEqual(fetched.filter(isModule), []);
  await visit.moment();
  assert.ok(fetched.some(isModule));
});
