// The speedrun lab's search of all seeds, and how it is kept.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { built } from "./host.js";
import { keeps } from "./kept.js";
import { eventually, openMuseum, tape } from "./museum.js";
import { openLab, textOf } from "./speedrun.js";

const museum = await openMuseum();
after(() => museum.close());

const SEARCH = "Find the luckiest moment";
const WINNER =
  "Seed 3462: start at 0:03:10.16, and a perfect game takes 20:57.29";

const button = ({ page }, name) =>
  page.getByRole("button", { name, exact: true });

/** Every figure that names the best time has the same. */
async function assertShowsWinner(visit) {
  await visit.sees("0:03:10.16. Its game of 20:57.29 is proven best");
  await visit.sees(WINNER);
  await visit.sees(
    "The things can land in 23,093 ways. The published run's ranks 53rd.",
  );
  assert.equal(await textOf(visit, ".flag.best"), "Best 20:57.29");
  assert.equal(await textOf(visit, ".lab-clock .cost"), "20:57.29");
}

test("a double click starts a search and does not stop it, and Stop leaves nothing kept", async () => {
  const visit = await openLab(museum);
  assert.ok(await visit.page.locator(".lab-histogram").isHidden());
  // Where Stop is about to be.
  const { width, height } = await button(visit, SEARCH).boundingBox();
  const position = { x: width - 20, y: height / 2 };
  await button(visit, SEARCH).dblclick({ position, delay: 50 });
  await visit.sees(/^Tried/);
  await keeps(visit, "search", 1);

  await button(visit, "Stop").dblclick({ delay: 50 });
  await keeps(visit, "search", 0);
  assert.ok(await button(visit, SEARCH).isVisible());
  assert.ok(await visit.page.locator(".lab-histogram").isHidden());
});

test("an embed that does not remember keeps no search", async () => {
  const visit = await museum.figures(
    '<afterglow-exhibit name="speedrun"></afterglow-exhibit>',
  );
  await visit.press(SEARCH);
  await visit.sees(/^Tried/);
  assert.deepEqual(await visit.page.evaluate(() => indexedDB.databases()), []);
});

test("a whole search", async (whole) => {
  let visit = await openLab(museum);

  await whole.test(
    "goes on after a reload, and proves its winner",
    async () => {
      await visit.press(SEARCH);
      await visit.sees(/^Tried/);
      await visit.reload();
      await assertShowsWinner(visit);
      await keeps(visit, "search", 1);
    },
  );

  await whole.test("has bars that the keys step through", async () => {
    const bars = visit.page.getByLabel("A bar of the histogram");
    await bars.press("End");
    await visit.sees(/^This start 29:/);
    const cost = await textOf(visit, ".lab-clock .cost");
    assert.equal(await textOf(visit, ".flag.start"), `This start ${cost}`);
    await visit.page.locator(".flag.best").click();
    await visit.sees(WINNER);
  });

  await whole.test(
    "is exported, and opens from Mine in another browser with no new search",
    async () => {
      await visit.go("mine/");
      await visit.sees("A search of every seed");
      const zip = await visit.download("Export everything");
      visit = await museum.visit("mine/");
      await visit.page.locator("[type=file]:enabled").setInputFiles({
        name: "all.zip",
        mimeType: "application/zip",
        buffer: zip,
      });
      await keeps(visit, "search", 1);
      let workers = 0;
      visit.page.on("worker", () => workers++);
      await visit.page.getByRole("link", { name: /^Your search/ }).click();
      await assertShowsWinner(visit);
      assert.equal(workers, 1);
    },
  );

  // The lab knows its survey by the sha256 that the build has noted. The game ends with an item's name.
  const prepared = JSON.parse(built("exhibits/speedrun/prepared.json"));
  const surveyHash = createHash("sha256").update(tape("rhymes.survey"));
  assert.equal(prepared.surveyHash, surveyHash.digest("hex"));
  prepared.surveyHash = "0".repeat(64);
  const game = inflateSync(tape("rhymes.game"));
  game[game.length - 2] ^= 1;
  for (const [what, file, body] of [
    ["survey", "prepared.json", JSON.stringify(prepared)],
    ["game", "rhymes.game", deflateSync(game)],
  ]) {
    await whole.test(`is not shown once the ${what} has changed`, async () => {
      await visit.page.unrouteAll();
      await visit.page.route(`**/${file}*`, (route) => route.fulfill({ body }));
      await visit.reload();
      await visit.sees(/^Seed 44046/);
      await eventually(async () =>
        assert.ok(await button(visit, SEARCH).isEnabled()),
      );
      assert.ok(await visit.page.locator(".lab-histogram").isHidden());
      await keeps(visit, "search", 1);
    });
  }
});
