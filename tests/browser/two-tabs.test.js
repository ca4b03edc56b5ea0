// Tabs stay in step, and where two really part, both survive.

import { after, test } from "node:test";
import {
  deafen,
  keeps,
  listedSaves,
  nameMoment,
  prependLine,
  saveGame,
  train,
} from "./kept.js";
import { openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

async function twoTabs(path, options) {
  const one = await museum.visit(path, options);
  return [one, await one.newTab(path)];
}

const hasPlayed = (visit, games) =>
  visit.becomes("examine results", RegExp(`^.{${games}}$`));

test("500 games of MENACE in one tab and one in the other make 501", async () => {
  const [one, other] = await twoTabs("exhibits/menace/");
  await train(one, 500);
  await hasPlayed(other, 500);
  await train(other, 1);
  await hasPlayed(one, 501);
  await one.reload();
  await hasPlayed(one, 501);
  await keeps(one, "boxes", 1);
});

test("boxes that two tabs have trained apart are both kept, and each leads to the other", async () => {
  const one = await museum.visit("exhibits/menace/", { before: deafen });
  await train(one, 10);
  await one.reload();
  const other = await one.newTab("exhibits/menace/");
  await train(one, 500);
  await one.reload();
  await train(other, 1);
  await keeps(other, "boxes", 2);
  await other.reload();
  await hasPlayed(other, 11);
  await other.press("Back to my own boxes", 0);
  await hasPlayed(other, 510);
});

test("edits to two files both stay, whether or not the tabs hear of each other", async () => {
  for (const before of [undefined, deafen]) {
    const tabs = await twoTabs("exhibits/lander/", { before });
    for (const tab of tabs) await tab.open("workbench");
    await prependLine(tabs[0], "rules.mac", "/ from the first");
    await keeps(tabs[0], "program", 1);
    if (!before) await tabs[1].sees("from the first");
    await prependLine(tabs[1], "craft.mac", "/ from the second");

    await tabs[1].reload();
    await tabs[1].open("workbench");
    await tabs[1].sees("from the first");
    await tabs[1].page
      .getByLabel("File", { exact: true })
      .selectOption("craft.mac");
    await tabs[1].sees("from the second");
    await keeps(tabs[1], "program", 1);
  }
});

test("two edits to one file that cannot both hold become two programs", async () => {
  const tabs = await twoTabs("exhibits/lander/", { before: deafen });
  for (const [index, tab] of tabs.entries()) {
    await tab.open("workbench");
    await tab.rewrite("gravity=96", `gravity=${index + 1}0`);
    await keeps(tab, "program", index + 1);
  }
  const [visit] = tabs;
  await visit.reload();
  await visit.open("workbench");
  await visit.sees("gravity=20");
  await visit.page
    .getByLabel("Program", { exact: true })
    .selectOption("Your edits to lander.rim");
  await visit.page
    .getByLabel("File", { exact: true })
    .selectOption("rules.mac");
  await visit.sees("gravity=10");
});

test("each tab's AGI saves are listed in the other, even two that took the same slot", async () => {
  const [one, other] = await twoTabs("exhibits/agi/");
  await saveGame(one, "first");
  await listedSaves(other, ["first"]);
  await saveGame(other, "second");
  await listedSaves(one, ["first", "second"]);

  await other.keys("F5");
  await saveGame(one, "third");
  await keeps(one, "save", 3);
  await keeps(other, "save", 3);
  await other.keys("Enter", "Enter");
  await listedSaves(one, ["first", "second", "Room 1, score 0", "third"]);
});

test("named saves of one name from two tabs are both kept, and listed in both", async () => {
  const [one, other] = await twoTabs("exhibits/tx0/");
  await nameMoment(other, "early");
  await nameMoment(one, "late");
  await one.page.getByRole("button", { name: "Go back to early" }).waitFor();
  await other.page.getByRole("button", { name: "Go back to late" }).waitFor();

  const tabs = await twoTabs("exhibits/tx0/", { before: deafen });
  for (const tab of tabs) await nameMoment(tab, "same");
  await keeps(tabs[0], "moment", 2);
});

test("a visit that two tabs have resumed goes on in whichever is touched", async () => {
  const one = await museum.visit("exhibits/mouse/");
  await one.command("deposit 410 1");
  await keeps(one, "visit", 1);
  const other = await one.newTab("exhibits/mouse/");
  await other.resume();
  await other.command("deposit 411 2");
  await one.becomes("examine 410-411", "000001\n000002");
  await one.tick(1, 10);
  await one.reload();
  await keeps(one, "visit", 1);
});
