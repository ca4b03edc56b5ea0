// What the kiosk's wall has in view together, and what its placards say.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { openEvening } from "./evening.js";
import { eventually, inRepo } from "./museum.js";

const evening = await openEvening();
const painted = await openEvening({ paints: true });
after(() => Promise.all([evening.close(), painted.close()]));

const NAMES = readdirSync(inRepo("static/exhibits"));
const SCREENS = [
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
];
const LONG_NAME = "The Society for Old Computers and Their Friends, in winter";
const SETTINGS = `event=${LONG_NAME}&home=https://museum.example/&idle=15&host`;

/** Runs in the page. A window that fills the screen cannot be resized. */
function stayInWindow() {
  Element.prototype.requestFullscreen = undefined;
}

const read = (path) => readFileSync(inRepo(path), "utf8");
const manifestOf = (name) =>
  JSON.parse(read(`dist/exhibits/${name}/exhibit.json`));

/** Runs in the page. Tells what is out of view, or under something else. */
function faultsOfWall() {
  const boxOf = (selector, root = document) =>
    root.querySelector(selector).getBoundingClientRect();
  const { shadowRoot } = document.querySelector(".floor afterglow-exhibit");
  const picture = boxOf("[part~=screen] canvas", shadowRoot);
  const [foot, nav, tab] = [".foot", "nav", "nav :last-child"].map((each) =>
    boxOf(each),
  );
  const hasPhones = !document.querySelector(".phones").hidden;
  const code = boxOf(".door-sign svg");
  const faults = {
    "the picture is cut off": picture.top < 0 || picture.bottom > foot.top,
    "the picture is small": picture.height < 170,
    "the header has wrapped": nav.bottom > 60,
    "a tab is cut off": tab.right > nav.right,
    "the header is too wide": boxOf("header > :last-child").right > innerWidth,
    "the placard is cut off": boxOf(".placard p").bottom > innerHeight,
    "the foot is over the panel": hasPhones && foot.right > code.left,
    "the code is small": hasPhones && code.height < innerHeight / 6,
    "the board is low": hasPhones && boxOf(".board").height < innerHeight * 0.6,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

async function faultsEveryWay({ page, element }, state) {
  const found = [];
  const name = await element.getAttribute("name");
  await element.evaluate((element) => element.ready);
  assert.equal(
    await page.locator(".placard p").textContent(),
    manifestOf(name).kiosk.placard,
  );
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    for (const hidden of [true, false]) {
      await page.locator(".phones").evaluate((panel, hidden) => {
        panel.hidden = hidden;
      }, hidden);
      const faults = await page.evaluate(faultsOfWall);
      const way = `${name}, ${state}, ${screen.width}, phones: ${!hidden}`;
      found.push(...faults.map((fault) => `${way}: ${fault}`));
    }
  }
  return found;
}

/** The bar and the console are the last of a room. */
async function endsAbovePlacard({ page, element }) {
  await element.locator(".distance").waitFor();
  await eventually(async () => {
    assert.equal(await element.locator(".console [data-place]").count(), 0);
    const { y, height } = await element.boundingBox();
    const over = y + height - (await page.locator(".placard").boundingBox()).y;
    assert.ok(over <= 0, `${await element.getAttribute("name")}: ${over} px`);
  });
}

test("with every exhibit, the picture, the console, the code and the placard are in view together", async () => {
  const kiosk = await evening.kiosk(`${SETTINGS}&show=${NAMES}`, {
    reducedMotion: "reduce",
    before: stayInWindow,
  });
  const { page, element } = kiosk;
  const found = [];
  for (const _ of NAMES) {
    await page.locator(".band .caption:not(:empty)").waitFor();
    found.push(...(await faultsEveryWay(kiosk, "touring")));
    await element.dispatchEvent("toured");
  }
  await page.keyboard.press("Shift");
  for (const name of NAMES) {
    await page.locator(`nav [value=${name}]`).click();
    found.push(...(await faultsEveryWay(kiosk, "in use")));
    await page.setViewportSize(SCREENS[0]);
    await endsAbovePlacard(kiosk);
  }
  assert.deepEqual(found, []);
});

test("neither the idle warning nor a dialog covers or dims a code", async () => {
  const kiosk = await painted.kiosk(`${SETTINGS}&show=menace`, {
    before: stayInWindow,
  });
  const { page } = kiosk;
  await page.keyboard.press("Shift");
  await kiosk.element.evaluate((element) => element.ready);
  await kiosk.press("Take it home");
  await page.locator("dialog.home").waitFor();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const codes = () =>
      Promise.all(
        [".door-sign svg", "dialog.home svg"].map(async (code) =>
          page.screenshot({ clip: await page.locator(code).boundingBox() }),
        ),
      );
    const setOpen = (isOpen) =>
      page
        .locator("dialog.home")
        .evaluate(
          (dialog, isOpen) => (isOpen ? dialog.showModal() : dialog.close()),
          isOpen,
        );
    const clip = await page.locator(".door-sign svg").boundingBox();
    await setOpen(false);
    const bare = await page.screenshot({ clip });
    await setOpen(true);
    const before = await codes();
    assert.ok(before[0].equals(bare), "the dialog is over the code");

    await kiosk.tick(7, 2);
    assert.ok(await page.getByText("Still there?").isVisible());
    for (const [index, code] of (await codes()).entries())
      assert.ok(code.equals(before[index]), "the warning is over a code");
    await page.keyboard.press("Shift");
  }
});

test("a short placard has only its room's names and years, and owns to a reconstruction", () => {
  for (const name of NAMES) {
    const { placard } = manifestOf(name).kiosk;
    const room = read(`static/exhibits/${name}/placard.html`)
      .replace(/<[^>]*>/g, "")
      .replace(/\s+/g, " ");
    assert.ok(placard.length <= 180, name);
    // A sentence's first word has a capital whether or not it is a name.
    for (const [word] of placard.matchAll(/(?<!^|\. )\b[A-Z\d][\w-]+/g))
      assert.ok(room.includes(word), `${name}: ${word}`);
    if (room.includes("is a reconstruction"))
      assert.match(placard, /is a reconstruction/, name);
  }
  assert.match(manifestOf("mouse").kiosk.placard, /Ross and John Ward/);
});

test("an exhibit with no placard has its subtitle", async () => {
  const { page } = await evening.kiosk("show=menace");
  await page.route("**/kiosk/?*", async (route) => {
    const body = read("dist/kiosk/index.html").replace(/data-kiosk='.*?'/g, "");
    await route.fulfill({ body, contentType: "text/html" });
  });
  await page.reload();
  await eventually(async () =>
    assert.match(await page.locator(".placard p").textContent(), /^304 match/),
  );
});
