// A newcomer has not fetched the moments' module, and loses nothing by that.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { keeps } from "./kept.js";
import { eventually, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const ROOM = "exhibits/mouse/";
const MODULE = "**/machines/moment.*";

const hasModule = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .some(({ name }) => name.includes("machines/moment.wasm")),
  );

test("the module comes at the first touch, and not for one who watches", async () => {
  const visit = await museum.visit(ROOM);
  await visit.tick(2);
  assert.equal(await hasModule(visit), false);
  await visit.command("deposit tbr 123");
  await eventually(async () => assert.ok(await hasModule(visit)));
});

test("a first touch is kept, though the network has gone and the tab leaves at once", async () => {
  const visit = await museum.visit(ROOM);
  const context = visit.page.context();
  await context.setOffline(true);
  await visit.element.evaluate(async (element) => {
    await element.command("deposit tbr 123");
    location.href = "about:blank";
  });
  await visit.page.waitForURL("about:blank");
  await context.setOffline(false);
  await visit.go(ROOM);
  await visit.resume();
  assert.match(await visit.command("examine tbr"), /\b0*123\b/);
});

test("what is done while a way back waits for the module is kept", async () => {
  const visit = await museum.visit(ROOM);
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await visit.page.route(MODULE, (route) =>
    arrival.then(() => route.continue()),
  );
  await visit.command("deposit tbr 123");
  await keeps(visit, "visit", 1);
  await visit.open("tour");
  await visit.page.getByRole("button", { name: "End the tour" }).click();
  await visit.command("deposit tbr 456");
  arrive();
  await visit.becomes("examine tbr", /\b0*123\b/);
  await keeps(visit, "visit", 2);
});

test("an exhibit is busy while it opens a dropped file, and no longer, even one that it refuses", async () => {
  const visit = await museum.visit("embed/mouse/");
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await visit.page.route("**/element/opening.js*", (route) =>
    arrival.then(() => route.continue()),
  );
  const dropping = visit.drop("notes.txt", Buffer.from("Only words."));
  await visit.page.locator('afterglow-exhibit[aria-busy="true"]').waitFor();
  const cursorOf = (element) => getComputedStyle(element).cursor;
  assert.equal(await visit.withElement(cursorOf), "progress");
  arrive();
  await dropping;
  await visit.sees("notes.txt: ");
  assert.equal(await visit.element.getAttribute("aria-busy"), null);
});
