import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

async function openLab() {
  const visit = await museum.visit("exhibits/speedrun/");
  await visit.sees(/Seed 44046: .* The autopilot takes/);
  return visit;
}

async function type(visit, field, text) {
  await visit.page.getByRole("textbox", { name: field }).fill(text);
  await visit.page.keyboard.press("Enter");
}

test("a time of day gives its seed, and the game that plays has its items", async () => {
  const visit = await openLab();
  await type(visit, "Begin at", "0:00:00.06");
  await visit.sees(/Seed 1: .* The autopilot takes/);
  assert.deepEqual(
    [await visit.command("examine i11"), await visit.command("examine i12")],
    ["16", "11"],
  );
  assert.equal(await visit.page.locator(".items canvas").count(), 20);
  await type(visit, "seed", "0");
  await visit.sees("read the clock again");
  await type(visit, "Begin at", "25:00");
  await visit.sees("is not a time of day");
});

test("the search can be cancelled; then it proves the winner, whose run ends as recorded", async () => {
  const visit = await openLab();
  await visit.press("Search all 65,536 seeds");
  await visit.sees("Scattering:");
  await visit.press("Cancel");
  await visit.sees("Cancelled");
  await visit.press("Search all 65,536 seeds");
  await visit.sees(
    /Seed 16568 wins in 19:57.13, proven best.* 20,443 assignments/,
  );
  await visit.sees(/Seed 16568: .* The autopilot takes/);

  await visit.page.locator(".lab-splits button").last().click();
  await visit.page.locator(".lab-splits tr:last-child[aria-current]").waitFor();
  await visit.command("run 120");
  await visit.tick(0.1);
  await visit.sees("exactly as it was made");
  const lastSplit = await visit.page
    .locator(".lab-splits td")
    .last()
    .textContent();
  assert.equal(await visit.page.getByRole("timer").textContent(), lastSplit);

  await visit.page.getByLabel("Open a bar").press("End");
  const [, worst] = (
    await visit.page.getByRole("option").first().textContent()
  ).match(/seed (\d+), 28:/);
  await visit.sees(`Seed ${worst}: `);
});

test("a visitor takes over, or races the same seed", async () => {
  const visit = await openLab();
  await visit.tick(1);
  await visit.canvas.press("ArrowLeft");
  await visit.tick(0.5);
  await visit.sees("You have 0 home");
  await visit.press("Race it yourself");
  await visit.until("examine v0", /^32$/, 5);
  assert.equal(await visit.command("examine i11"), "8");
  await visit.tick(150, 10);
  await visit.sees(/You have 0 home; the autopilot .* has 1/);
});

test("from another origin, the published run is priced and the annealer cools", async () => {
  const visit = await museum.blog(
    '<afterglow-exhibit name="speedrun"></afterglow-exhibit>',
  );
  await visit.sees("The autopilot takes");
  await visit.press("The published run");
  await visit.sees(
    /Its own route takes 22:03.26; ours, drawn here, takes 21:53.09/,
  );
  await visit.press("Anneal this assignment");
  await visit.sees(/400,000 trials: 2[12]:\d\d.\d\d, against 21:53.09/);
});
