import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { afterglow, inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

async function replaysAlike(path) {
  const native = afterglow("replay", path).match(/checksum (\w+)/)[1];
  for (const hertz of [30, 60, 144]) {
    const visit = await museum.visit("exhibits/mouse/");
    const outcome = await visit.element.evaluate(
      async (element, [bytes, hertz]) => {
        let detail;
        element.addEventListener("replayed", (event) => {
          detail = event.detail;
        });
        await element.load(new Uint8Array(bytes));
        for (let second = 0; second < 60 && !detail; second++)
          await window.tick(1, hertz);
        return detail;
      },
      [[...readFileSync(path)], hertz],
    );
    assert.deepEqual(
      outcome,
      { matched: true, checksum: native },
      `at ${hertz} Hz`,
    );
  }
}

test("a recording from the command line replays alike at 30, 60 and 144 Hz", () =>
  replaysAlike(inRepo("tests/recordings/mouse.afterglow")));

test("so does one made in the browser, with the pen and a change of tape", async () => {
  const visit = await museum.visit("exhibits/mouse/");
  await visit.press("Long way", 2);
  await visit.press("Erase walls");
  await visit.page.mouse.click(...(await visit.at(0, 30)));
  await visit.press("Go", 2);
  const download = visit.page.waitForEvent("download");
  await visit.page.getByRole("button", { name: "Save a recording" }).click();
  const path = inRepo("target/browser.afterglow");
  await (await download).saveAs(path);
  assert.ok(
    afterglow("replay", path).includes(await visit.command("checksum")),
  );
  await replaysAlike(path);
});
