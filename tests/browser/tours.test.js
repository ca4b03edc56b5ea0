import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { AT_A_DESK, ON_A_PHONE } from "./in-view.js";
import { eventually, inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

/** Runs in the page. Gives how the tour ended, after how long, and what was amiss at each look at each step. */
async function playTour(element, steps) {
  const root = element.shadowRoot;
  const plain = (text) => text.trim().toLowerCase().replaceAll("’", "'");

  function isMeant(target, at) {
    if (at === undefined) return true;
    if (at === "screen") return target.part.contains("screen");
    if (!at.control) return !!target.closest(`[data-part="${at}"]`);
    const label = plain(target.ariaLabel ?? target.textContent);
    return label.replace(/\s+/g, " ").startsWith(plain(at.control));
  }

  function faultOf({ at }) {
    const target = root.querySelector("[data-pointed]");
    if (!target || !isMeant(target, at))
      return `nothing that is shown is called ${JSON.stringify(at)}`;
    const ring = root.querySelector(".tour-ring");
    if (!ring && !target.part.contains("screen")) return "it has no ring";
    const box = (ring ?? target).getBoundingClientRect();
    const own = target.getBoundingClientRect();
    if (own.height > 0 && Math.abs(own.top - box.top) > 8)
      return "its ring is elsewhere";
    const words = root.querySelector(".tour").getBoundingClientRect();
    if (words.top < -1 || words.bottom > innerHeight + 1)
      return "its words are out of view";
    const isBand = !!root.querySelector(".room ~ .tour");
    const foot = isBand ? words.top : innerHeight;
    // Of what is taller than the window, the top will do.
    const bottom = box.height > foot ? foot : box.bottom;
    if (box.top < -1 || bottom > foot + 1 || box.top > foot / 2 + bottom / 2)
      return `it is out of view, from ${box.top} to ${box.bottom}`;
    const middle = box.left + box.width / 2;
    const covers = [box.top + 3, bottom - 3]
      .map((y) => root.elementFromPoint(middle, y))
      .map((each) => each?.closest(".tour, [part~=screen]"));
    if (covers.some((cover) => cover && !cover.contains(target)))
      return "it is covered";
    const picture = root.querySelector("canvas").getBoundingClientRect();
    const isApart =
      words.top >= Math.min(picture.bottom, innerHeight) - 1 ||
      words.bottom <= picture.top + 1 ||
      words.left >= picture.right;
    if (picture.height < innerHeight - words.height && !isApart)
      return "its words cover the picture";
    return "";
  }

  let ending;
  const looks = [];
  element.addEventListener("caption", () => looks.push([]));
  element.addEventListener("toured", ({ detail }) => {
    ending = detail;
  });
  await element.open("tour");
  for (let turn = 0; turn < 1500; turn++) {
    if (ending) {
      const notice = root.querySelector(".notice p").textContent;
      return { ...ending, seconds: turn / 5, notice, looks };
    }
    if (turn % 3 === 0) looks.at(-1).push(faultOf(steps[looks.length - 1]));
    window.tick(0.2, 10);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function checkTour(name, options) {
  const tour = readFileSync(inRepo(`dist/exhibits/${name}/tour.json`));
  const { steps } = JSON.parse(tour);
  const visit = await museum.visit(`exhibits/${name}/`, options);
  const { finished, seconds, notice, looks } = await visit.element.evaluate(
    playTour,
    steps,
  );
  assert.deepEqual([finished, notice], [true, ""]);
  assert.ok(seconds > 45 && seconds < 150, `${seconds} s`);
  // A step's own work may bring its subject, or move it, so a look or two may miss.
  const faults = looks.flatMap((step, index) => {
    const misses = step.filter(Boolean);
    const isAmiss = misses.length > step.length / 3;
    return isAmiss ? `step ${index + 1}: ${misses.at(-1)}` : [];
  });
  assert.deepEqual(faults, []);
  await visit.sees("Your turn.");
  const leftovers = visit.page.locator(".more[open], [data-pointed]");
  assert.equal(await leftovers.count(), 0);
}

for (const name of readdirSync(inRepo("static/exhibits"))) {
  test(`the ${name} tour has each step's subject in view on a phone, and hands over`, () =>
    checkTour(name, ON_A_PHONE));
}

for (const name of readdirSync(inRepo("static/exhibits"))) {
  test(`at a desk, from the doorway, so has the ${name} tour`, () =>
    checkTour(name, AT_A_DESK));
}

/** MOUSE's room, in the midst of a tour of these steps. */
async function touring(steps, options) {
  const visit = await museum.visit("exhibits/mouse/", options);
  await visit.page.route("**/tour.json", (route) =>
    route.fulfill({ json: { steps, try: "Your turn." } }),
  );
  await visit.press("Tour", 0);
  await visit.page.locator("[data-pointed]").first().waitFor();
  return visit;
}

const isTouring = (visit) =>
  visit.page.getByRole("button", { name: "End the tour" }).isVisible();

test("a tour opens More for what is there, shuts it again, and shows where it taps", async () => {
  const visit = await touring(
    [
      { say: "Mazes.", at: "presets", do: "wait 1" },
      { say: "A button.", do: "wait 1\nclick Go" },
      { say: "A tap.", do: "tap 0.25 0.75\nwait 9" },
    ],
    AT_A_DESK,
  );
  const { page } = visit;
  const pointed = page.locator("[data-pointed]");
  assert.ok(await page.getByRole("button", { name: "Islands" }).isVisible());
  assert.ok(await page.locator(".label").isHidden());

  await visit.tick(1.2, 10);
  await visit.sees("A button.");
  assert.equal((await pointed.textContent()).trim(), "Go");
  assert.equal(await page.locator(".more[open]").count(), 0);

  await visit.tick(1.2, 10);
  const mark = await page.locator(".fingertip").boundingBox();
  const picture = await visit.canvas.boundingBox();
  const across = (mark.x + mark.width / 2 - picture.x) / picture.width;
  const down = (mark.y + mark.height / 2 - picture.y) / picture.height;
  assert.deepEqual([across.toFixed(2), down.toFixed(2)], ["0.25", "0.75"]);
});

const LONG_STEP = [{ say: "Look.", at: "screen", do: "wait 100" }];

test("the wheel, Tab and the keys that scroll do not end a tour, and it does not scroll back", async () => {
  const visit = await touring(LONG_STEP, AT_A_DESK);
  const { page } = visit;
  const scrolled = () => page.evaluate(() => scrollY);
  for (const key of ["ArrowDown", "Space", "Tab", "Tab", "Shift+Tab"])
    await page.keyboard.press(key);
  await page.mouse.wheel(0, 400);
  await eventually(async () => assert.ok((await scrolled()) >= 400));
  await visit.tick(1, 10);
  assert.ok((await scrolled()) >= 400);
  assert.ok(await isTouring(visit));
  await visit.canvas.press("ArrowLeft");
  await visit.sees("Over to you.");

  for (const label of ["Erase walls", "Go", "Go"]) await visit.press(label);
  await page.locator(".tour").waitFor({ state: "hidden" });
});

test("a tour does not pull against the scroll bar", async () => {
  const visit = await touring(LONG_STEP, AT_A_DESK);
  const { page } = visit;
  // A browser without a window draws none. This is all that a page hears of one.
  await page.locator("html").dispatchEvent("mousedown");
  await page.evaluate(() => scrollTo({ top: 200, behavior: "instant" }));
  await visit.tick(1, 10);
  assert.equal(await page.evaluate(() => scrollY), 200);
});

test("a second tour has the keys as the first had, so that they only scroll", async () => {
  const visit = await touring(LONG_STEP, AT_A_DESK);
  await visit.press("End the tour", 0);
  await visit.page.getByText("Over to you").waitFor({ state: "attached" });
  await visit.press("Tour", 0);
  await visit.page.keyboard.press("ArrowDown");
  await visit.page.waitForTimeout(300);
  assert.ok(await isTouring(visit));
});

test("a tour shuts the other tools, and so ends slow motion", async () => {
  const visit = await museum.visit("exhibits/mouse/", AT_A_DESK);
  const { page } = visit;
  for (const tool of ["workbench", "time-machine"]) await visit.open(tool);
  await page.getByLabel("Slow motion").selectOption("0.05");
  await visit.press("Tour", 0);
  await visit.sees("End the tour");
  assert.equal(await page.locator("[data-panel]:visible").count(), 1);
  const now = async () => Number((await visit.command("status")).split(" ")[1]);
  await visit.tick(0.2, 10);
  const before = await now();
  await visit.tick(1, 10);
  assert.ok((await now()) - before > 900_000);
});

test("a finger that scrolls over the picture does not end a tour, and one that taps it does", async () => {
  const visit = await touring(LONG_STEP, ON_A_PHONE);
  const { page } = visit;
  const finger = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    finger.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x: 200, y: 350 }]);
  for (const y of [300, 250, 200]) await send("touchMove", [{ x: 200, y }]);
  await send("touchEnd", []);
  await eventually(async () => assert.ok(await page.evaluate(() => scrollY)));
  assert.ok(await isTouring(visit));
  await visit.canvas.tap();
  await visit.sees("Over to you.");
});

test("a touch takes over from a tour, and what was there before can be had back", async () => {
  const visit = await museum.visit("exhibits/mouse/");
  await visit.command("deposit 410 123");
  await visit.open("tour");
  await visit.until("examine 410", /740303/, 2);
  await visit.canvas.click();
  await visit.sees("Over to you.");
  await visit.press("Back to where I was");
  await visit.until("examine 410", /000123/, 5);
});
