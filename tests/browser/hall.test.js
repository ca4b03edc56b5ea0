// The hall: every machine on the first screen, running, and each a way in.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { wholeFacesIn } from "./faces.js";
import { inRepo, openMuseum, PHONE } from "./museum.js";
import { EXHIBITS } from "./specimens.js";

const museum = await openMuseum();
after(() => museum.close());

const MACHINES = readdirSync(inRepo("static/machines")).filter((file) =>
  file.endsWith(".toml"),
);

const SIZES = [
  { ...PHONE, viewport: { width: 390, height: 844 } },
  { viewport: { width: 1280, height: 800 } },
  { viewport: { width: 1920, height: 1080 } },
];

const boxesOf = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect().toJSON()),
  );

const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

const allRunning = (page) =>
  page.waitForFunction(
    () => !document.querySelector(".preview:not([data-running])"),
    null,
    { polling: 100 },
  );

test("the first screen has every machine, sharp, and nothing moves or covers a heading as they load", async () => {
  for (const size of SIZES) {
    const page = await museum.newPage(size);
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto(museum.base);
    await page.evaluate(() => document.fonts.ready);

    const places = await boxesOf(page.locator(".gallery li"));
    assert.equal(places.length, MACHINES.length);
    for (const { bottom } of places) assert.ok(bottom <= size.viewport.height);
    const headings = await boxesOf(page.locator("h1, h2"));
    for (const machine of await boxesOf(page.locator(".preview > *")))
      assert.ok(!headings.some((heading) => overlap(heading, machine)));
    const densities = await page
      .locator("main li img:not([alt=''])")
      .evaluateAll((all) =>
        all.map((still) => still.getAttribute("width") / still.clientWidth),
      );
    assert.ok(Math.min(...densities) >= 2, `${densities}`);

    release();
    await allRunning(page);
    assert.deepEqual(await boxesOf(page.locator(".gallery li")), places);
    assert.deepEqual(await wholeFacesIn(page), []);
  }
});

test("every machine is running, and a touch on it is the way in", async () => {
  const visit = await museum.visit("", SIZES[1]);
  const { page } = visit;
  await allRunning(page);
  const previews = await page.locator(".preview").all();
  const pictures = () =>
    Promise.all(
      previews.map((preview) =>
        preview
          .locator("[part~=screen] canvas")
          .first()
          .evaluate((canvas) => canvas.toDataURL()),
      ),
    );
  await visit.tick(0.5, 20);
  const before = await pictures();
  await visit.tick(1.3, 20);
  for (const [index, picture] of (await pictures()).entries())
    assert.notEqual(picture, before[index], `machine ${index} is still`);

  const { x, y, width, height } = await previews[0].boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForURL("**/exhibits/mouse/");
});

/** Runs in the page. A picture's colours, on a grid of 32 by 32. */
async function thumbnail(url) {
  const picture = await createImageBitmap(await (await fetch(url)).blob());
  const context = new OffscreenCanvas(32, 32).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, 32, 32);
  return {
    width: picture.width,
    data: [...context.getImageData(0, 0, 32, 32).data],
  };
}

test("each exhibit is linked once, and no two show the same picture", async () => {
  const page = await museum.newPage();
  await page.goto(museum.base);
  const stills = [];
  for (const name of EXHIBITS) {
    assert.equal(await page.locator(`[href="exhibits/${name}/"]`).count(), 1);
    const { width, data } = await page.evaluate(
      thumbnail,
      `exhibits/${name}/still.webp`,
    );
    assert.equal(width, 1200);
    for (const other of stills) {
      const differing = data.filter(
        (value, index) => Math.abs(value - other.data[index]) > 16,
      );
      assert.ok(differing.length > 100, `${name} and ${other.name}`);
    }
    stills.push({ name, data });
  }
  const cards = EXHIBITS.map((name) =>
    readFileSync(inRepo(`dist/exhibits/${name}/card.jpg`), "base64"),
  );
  assert.equal(new Set(cards).size, EXHIBITS.length);
});
