// An AGI save is stored however the game came to be there, and no slot forgets.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { playUntil } from "./evening.js";
import { changedGame } from "./games.js";
import { fillStore, keeps, listedSaves, saveGame } from "./kept.js";
import { afterglow, inRepo, openMuseum, tape } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

test("saves made after a link or a recording are stored, and the friend's replace none", async () => {
  const friend = await museum.visit("embed/agi/");
  await saveGame(friend, "friend's");
  const moment = await friend.moment();
  await friend.more();
  const recording = await friend.download("Save a recording");

  const visit = await museum.visit("exhibits/agi/");
  await saveGame(visit, "mine");
  await visit.go(`exhibits/agi/#moment=${moment}`);
  await listedSaves(visit, ["mine", "friend's"]);
  await saveGame(visit, "after the link");

  await visit.drop("run.afterglow", recording);
  const ending = visit.page.getByText("the recording has ended").first();
  await playUntil(visit, async () => assert.ok(await ending.isVisible()));
  await saveGame(visit, "after the recording");
  await visit.go("exhibits/agi/");
  await listedSaves(visit, ["mine", "after the recording", "after the link"]);
});

test("an element that has been moved in the page goes on storing", async () => {
  const visit = await museum.blog(
    '<afterglow-exhibit name="agi" remember></afterglow-exhibit>',
  );
  await visit.element.evaluate((element) => element.ready);
  await saveGame(visit, "before");
  await visit.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 100));
    document.body.append(element);
    await element.ready;
  });
  await saveGame(visit, "after");
  await visit.reload();
  await keeps(visit, "visit", 1);
  await listedSaves(visit, ["before", "after"]);
});

test("after a rewind a used slot is still used, in an embed too; a slot that is saved over keeps its past", async () => {
  let visit;
  for (const path of ["embed/agi/", "exhibits/agi/"]) {
    visit = await museum.visit(path);
    await visit.tick(2, 20);
    await saveGame(visit, "later");
    await visit.open("time-machine");
    await visit.scrub(1);
    await saveGame(visit, "earlier");
    await listedSaves(visit, ["later", "earlier"]);
  }
  await saveGame(visit, "over it", "ArrowUp");
  await listedSaves(visit, ["later", "over it"]);
  const [{ versions }] = await keeps(visit, "save", 2);
  assert.deepEqual(
    versions.map(({ bytes }) => bytes.toString("latin1", 6, 13)),
    ["earlier", "over it"],
  );
});

test("a game is deleted and brought back, is named and never hashed, and says when it cannot be kept", async () => {
  const visit = await museum.visit("exhibits/agi/");
  const game = changedGame("examples/lighthouse");
  await visit.drop("Harbour.zip", game);
  await visit.press("Delete Harbour", 0);
  await keeps(visit, "game", 0);
  await visit.press("Bring back Harbour", 0);
  await keeps(visit, "game", 1);
  await visit.tick(0.5);
  await saveGame(visit, "quay");
  const link = `exhibits/agi/#moment=${await visit.moment()}`;
  writeFileSync(
    inRepo("target/harbour.afterglow"),
    Buffer.from(link.split("=")[1], "base64url"),
  );
  assert.throws(
    () => afterglow("replay", "target/harbour.afterglow"),
    /the game "Harbour"/,
  );
  await visit.go("mine/");
  await visit.sees("Saved in Harbour");

  const friend = await museum.visit(link);
  await friend.sees("was made with “Harbour”, which is not in this browser");
  assert.doesNotMatch(
    await friend.page.getByRole("alert").textContent(),
    /[0-9a-f]{16}/,
  );

  await fillStore(friend);
  await friend.drop("Nursery.zip", tape("rhymes.zip"));
  await friend.sees(/storage is full.*“Nursery”/);
});
