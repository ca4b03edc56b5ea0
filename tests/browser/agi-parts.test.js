// Every part of AGI and of the speedrun lab, as a figure.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { figuresArrive, showParts, TO_COTTAGE } from "./agi-figures.js";
import { axe, WCAG_ONLY } from "./axe.js";
import { builtGame } from "./games.js";
import { eventually, openMuseum, tape } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const INSIDE = [
  "depth",
  "walls",
  "layers",
  "strokes",
  "generator",
  "motor",
  "sound-chip",
];
const AROUND = [
  "game-caption",
  "open-game",
  "games",
  "shortcuts",
  "pc-keyboard",
  "voices",
  "volume",
  "drive",
  "ti-noise",
  "xray",
  "variables",
  "floppy",
  "times",
];
const LAB = [
  "questions",
  "now",
  "clock",
  "histogram",
  "errand",
  "stopwatch",
  "moment",
  "map",
  "verdict",
  "search",
  "race",
  "splits",
  "annealer",
  "categories",
].map((name) => `lab-${name}`);
/** A body of 288 pixels, with its margins. */
const NARROWEST = 304;

/** Each figure's own height, whatever has been reserved for it; and whether it spills sideways. */
const sizesIn = ({ page }) =>
  page.locator("afterglow-part .figure").evaluateAll((frames) =>
    frames.map((frame) => ({
      part: frame.firstElementChild.dataset.part,
      height: Math.round(frame.getBoundingClientRect().height),
      spills: frame.scrollWidth > frame.clientWidth,
    })),
  );

function dropOnFigure(visit, name, bytes) {
  visit.canvas = visit.page.locator("afterglow-part .figure").first();
  return visit.drop(name, bytes);
}

const faultsOf = ({ page }) => axe(page, "", WCAG_ONLY);

test("on a phone, AGI's figures fit, keep their heights and pass axe", async () => {
  const parts = [...INSIDE, ...AROUND];
  const visit = await showParts(museum, "agi", parts, {
    width: NARROWEST,
    autoplay: false,
  });
  const sizes = await sizesIn(visit);
  assert.deepEqual(
    sizes.filter(({ spills, height }) => spills || !height),
    [],
  );

  await visit.page.getByLabel("Depth", { exact: true }).check();
  await visit.page.getByRole("radio", { name: "Noise" }).check();
  await dropOnFigure(visit, "Higgledy.zip", tape("rhymes.zip"));
  await visit.sees("Click to walk, or press");
  await visit.page.getByLabel("Interpreter").waitFor();
  await visit.element.evaluate((element) => element.pause());
  for (const line of `run 1; ${TO_COTTAGE}; set floppy on; run 700`.split(";"))
    await visit.command(line);
  await visit.sees(/Draw \d+ of/);
  assert.deepEqual(await sizesIn(visit), sizes);
  assert.deepEqual(await faultsOf(visit), []);
});

test("on a phone, the lab's figures fit, keep their heights and pass axe", async () => {
  const visit = await showParts(museum, "speedrun", LAB, { width: NARROWEST });
  const sizes = await sizesIn(visit);
  await visit.sees("The autopilot takes");
  await visit.press("Race it yourself");
  await eventually(async () => {
    await visit.tick(0.1);
    assert.equal(await visit.page.getByText("You have 0 of").count(), 1);
  });
  assert.deepEqual(await sizesIn(visit), sizes);

  await visit.press("The published run");
  await visit.sees("the published route takes");
  await visit.press("Anneal this route");
  await visit.press("Find the luckiest moment");
  await visit.sees("Best so far");
  assert.deepEqual(await sizesIn(visit), sizes);
  await visit.press("Stop");
  assert.deepEqual(
    sizes.filter(({ spills }) => spills),
    [],
  );
  assert.deepEqual(await faultsOf(visit), []);
});

test("the lab's figures agree with their twins, even one that comes late", async () => {
  const parts = ["lab-questions", "lab-questions", "lab-annealer", "lab-map"];
  const visit = await showParts(museum, "speedrun", parts);
  const { page } = visit;
  await page.locator(".items canvas").first().waitFor();
  const where = page.getByRole("radio", { name: "Where" });
  await where.first().check();
  assert.ok(await where.last().isChecked());

  await visit.press("Anneal this route");
  await visit.sees("400,000 trials");
  await page.evaluate(() => {
    for (const figure of document.querySelectorAll(
      "[show=lab-annealer], [show=lab-map]",
    ))
      figure.after(figure.cloneNode());
  });
  await figuresArrive(visit, 6);
  const [early, late] = await page
    .locator("path.best")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  assert.equal(late, early);
  assert.equal(await page.locator(".items canvas").count(), 40);
  assert.equal(await page.locator("[data-view=landings]").count(), 2);
});

test("with two monitors a key counts once, and one that is put back still works", async () => {
  const counter = builtGame({ "logic/0-main.lgc": "if (v19 > 0) { v30++; }" });
  const visit = await showParts(museum, "agi", [
    "screen",
    "monitor",
    "games",
    "games",
  ]);
  const { page } = visit;
  await dropOnFigure(visit, "Counter.zip", counter);
  await visit.becomes("examine v7", "0");
  const pressOn = async (canvas) => {
    await canvas.press("x");
    await visit.tick(0.3);
    return visit.command("examine v30");
  };
  assert.equal(await pressOn(page.locator("canvas").last()), "1");

  const first = await page.locator("afterglow-part").first().elementHandle();
  await first.evaluate((figure) => figure.remove());
  await figuresArrive(visit, 3);
  assert.equal(await pressOn(page.locator("canvas").first()), "2");
  await first.evaluate((figure) => document.body.prepend(figure));
  await figuresArrive(visit, 4);
  assert.equal(await pressOn(page.locator("canvas").first()), "3");
});

test("a caption that comes late knows that the game was brought", async () => {
  const visit = await showParts(museum, "agi", ["games"]);
  await visit.element.evaluate(
    (element, bytes) => element.load(new Uint8Array(bytes)),
    [...builtGame({ "logic/0-main.lgc": "v30++;" })],
  );
  await visit.page
    .locator("afterglow-part")
    .evaluate((figure) => figure.setAttribute("show", "game-caption"));
  await visit.sees("Click to walk, or press");
});

test("a monitor is not painted while it is off screen", async () => {
  const visit = await showParts(museum, "rhymes", ["screen", "screen"]);
  const { page } = visit;
  const pictures = () =>
    page
      .locator("canvas")
      .evaluateAll((all) => all.map((each) => each.toDataURL()));
  const setGap = (gap) =>
    page
      .locator("afterglow-part")
      .last()
      .evaluate((figure, gap) => {
        figure.style.marginTop = gap;
      }, gap);

  await setGap("9000px");
  await page.locator(".figure[data-away]").waitFor({ state: "attached" });
  const before = await pictures();
  await visit.tick(1);
  const [seen, away] = await pictures();
  assert.ok(seen !== before[0] && away === before[1]);

  await setGap("0");
  await page.locator(".figure[data-away]").waitFor({ state: "detached" });
  await visit.tick(0.02);
  const [one, other] = await pictures();
  assert.ok(one === other);
});
