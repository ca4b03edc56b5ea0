// What visitors kept with each release opens whole, in the same state.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { standIn } from "../releases/stand-in.js";
import { restoreStorage } from "../releases/storage.js";
import { inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const releases = readdirSync(inRepo("tests/releases"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

for (const release of releases) {
  const read = (name) =>
    readFileSync(inRepo(`tests/releases/${release}/${name}`));
  const expected = JSON.parse(read("expected.json"));

  const newBrowser = () => museum.visit("icon.svg");

  /** Only the PDP-1 needs the stand-in, and a route has the browser fetch everything afresh. */
  async function goTo(visit, path) {
    const context = visit.page.context();
    await context.unrouteAll();
    if (path.includes("/pdp1/"))
      await standIn(context, museum, read("stand-in.rim"));
    await visit.go(path);
  }

  async function browserOfThatRelease() {
    const visit = await newBrowser();
    await visit.page.evaluate(restoreStorage, JSON.parse(read("storage.json")));
    return visit;
  }

  test(`${release}: links open at their checksums`, async () => {
    const visit = await newBrowser();
    for (const { name, exhibit, moment, checksum } of expected.links) {
      await goTo(visit, `exhibits/${exhibit}/#moment=${moment}`);
      assert.equal(await visit.command("checksum"), checksum, name);
    }
  });

  test(`${release}: recordings play to their checksums`, async () => {
    const visit = await newBrowser();
    for (const { exhibit, file, checksum } of expected.recordings) {
      await goTo(visit, `embed/${exhibit}/`);
      if (exhibit === "speedrun") await visit.sees("The autopilot takes");
      const ending = await visit.element.evaluate(
        async (element, bytes) => {
          let ending;
          element.addEventListener("replayed", ({ detail }) => {
            ending = detail;
          });
          await element.load(Uint8Array.from(bytes));
          for (let seconds = 10; seconds < 20_000 && !ending; seconds *= 2) {
            await element.command(`run ${seconds}`);
            await window.tick(1 / 60);
          }
          return ending;
        },
        [...read(file)],
      );
      assert.deepEqual(ending, { matched: true, checksum }, file);
    }
  });

  test(`${release}: kept visits resume, and named saves open from the browser's list`, async () => {
    const visit = await browserOfThatRelease();
    const { resumes, namedSaves } = expected;
    const names = [...resumes, ...namedSaves].map(({ exhibit }) => exhibit);
    for (const exhibit of new Set(names)) {
      const isOfThis = (each) => each.exhibit === exhibit;
      await goTo(visit, `exhibits/${exhibit}/`);
      if (exhibit === "speedrun") await visit.sees("The autopilot takes");
      for (const { checksum } of resumes.filter(isOfThis)) {
        const offer = visit.page.getByRole("button", { name: "Resume it" });
        if (await offer.isVisible()) await offer.click();
        await visit.becomes("checksum", checksum);
      }
      await visit.open("time-machine");
      await visit.press("Share and save", 0);
      for (const { name, checksum } of namedSaves.filter(isOfThis)) {
        await visit.press(`Go back to ${name}`, 0);
        await visit.becomes("checksum", checksum);
      }
    }
  });

  test(`${release}: an AGI game of the visitor's, and every game's saves, are there`, async () => {
    const visit = await browserOfThatRelease();
    for (const { exhibit, game, state, place } of expected.gameSaves) {
      await goTo(visit, `exhibits/${exhibit}/`);
      await visit.press(game ?? "Start afresh", 0);
      await visit.tick(1, 20);
      if (exhibit === "rhymes") await visit.keys("Enter", "Enter");
      await visit.keys("F7", "Enter");
      await visit.becomes("examine o0", RegExp(`^${place} `));
      for (const [variable, value] of Object.entries(state)) {
        assert.equal(
          await visit.command(`examine ${variable}`),
          value,
          `${exhibit} ${variable}`,
        );
      }
    }
  });

  test(`${release}: scores, keys and source are there`, async () => {
    const visit = await browserOfThatRelease();
    const { page } = visit;
    await goTo(visit, "exhibits/lander/");
    assert.deepEqual(
      await page.locator(".scores li").allTextContents(),
      expected.scores,
    );
    assert.equal(
      await page.locator("[data-action=thrust] kbd").textContent(),
      expected.thrustKey,
    );
    await visit.open("workbench");
    await visit.sees(expected.edit.line);
    await page.getByText("Undo, open and download").click();
    assert.deepEqual(
      await visit.download("Download the tape"),
      read(expected.edit.tape),
    );

    await goTo(visit, `exhibits/${expected.programs.exhibit}/`);
    await visit.open("workbench");
    const menu = page.getByLabel("Program", { exact: true });
    const texts = [];
    for (
      let index = 0;
      index < (await menu.locator("option").count());
      index++
    ) {
      await menu.selectOption({ index });
      texts.push(await page.getByLabel("The source").textContent());
    }
    for (const line of expected.programs.lines)
      assert.ok(texts.join().includes(line), line);
  });

  test(`${release}: MENACE's boxes and a kiosk's evening are there`, async () => {
    const visit = await browserOfThatRelease();
    const { boxes, kiosk } = expected;
    await goTo(visit, "exhibits/menace/");
    assert.equal(await visit.command("examine results"), boxes.results);
    assert.equal(await visit.command("examine box 1"), boxes.firstBox);

    await goTo(visit, "embed/menace/");
    await visit.drop("boxes.afterglow", read(boxes.file));
    await visit.becomes("examine results", boxes.results);

    await goTo(
      visit,
      `kiosk/?run&show=menace&event=${encodeURIComponent(kiosk.event)}`,
    );
    await visit.page.keyboard.press("Shift");
    await visit.becomes("examine results", kiosk.results);
    const scores = await visit.page
      .locator("dialog.scores li")
      .allTextContents();
    assert.deepEqual(scores, kiosk.scores);
  });
}
