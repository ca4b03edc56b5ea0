// A screen is drawn with no more pixels than are shown.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, openMuseum, PHONE } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

/** Waits until a scope has a pixel for each of the screen's, and gives how many it is wide. */
function fitted(canvas) {
  return eventually(async () => {
    const [pixels, shown] = await canvas.evaluate((canvas) => [
      canvas.width,
      Math.round(canvas.getBoundingClientRect().width * devicePixelRatio),
    ]);
    assert.equal(pixels, shown);
    return pixels;
  });
}

test("a figure's scope has a pixel for each of the screen's, as its width changes", async () => {
  const visit = await museum.figures(
    '<meta name="viewport" content="width=device-width"><afterglow-exhibit name="mouse" console="none" style="width: 300px"></afterglow-exhibit>',
    undefined,
    "",
    { ...PHONE, deviceScaleFactor: 2.625 },
  );
  const wide = await fitted(visit.canvas);
  assert.ok(wide > 2 * 300 && wide <= 2.625 * 300, `${wide}`);
  await visit.element.evaluate(({ style }) => {
    style.width = "150px";
  });
  assert.ok((await fitted(visit.canvas)) <= 2.625 * 150);
});

test("so has a room's, from the doorway, up close, and after stepping back", async () => {
  const visit = await museum.visit("exhibits/mouse/", { newcomer: true });
  const far = await fitted(visit.canvas);
  await visit.press("Come close", 0);
  assert.ok((await fitted(visit.canvas)) > 2 * far);
  await visit.press("Step back", 0);
  assert.equal(await fitted(visit.canvas), far);
});

test("so have the hall's, and AGI's screen has only its own 320", async () => {
  const { page } = await museum.visit("", { deviceScaleFactor: 2 });
  const screenOf = async (name) => {
    const preview = page.locator(`afterglow-exhibit[name=${name}]`).first();
    await preview.scrollIntoViewIfNeeded();
    await preview.evaluate((element) => element.ready);
    return preview.locator("canvas").first();
  };
  await fitted(await screenOf("mouse"));
  await fitted(await screenOf("lander"));
  const monitor = await screenOf("rhymes");
  assert.equal(await monitor.evaluate(({ width }) => width), 320);
});
