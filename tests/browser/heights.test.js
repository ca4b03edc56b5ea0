// An embed or a figure has its height from the start, fits its column, and is never cropped.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openMuseum } from "./museum.js";
import { EXHIBITS, openSpecimens, slackAt } from "./specimens.js";

const museum = await openMuseum();
after(() => museum.close());

const WIDTHS = [288, 320, 375, 520, 680, 760, 1100];
/** What a window of 1366 by 768 leaves for the page. */
const LAPTOP = 650;
/** For rounding, which makes the tables smaller. */
const ROUNDING = 12;

/** Runs in the page. */
function measure(widths) {
  /** A part that scrolls or clips its own contents answers for them. */
  function outside(parent, box) {
    return [...parent.children].flatMap((child) => {
      const { left, right, bottom, width } = child.getBoundingClientRect();
      const isOut =
        left < box.left - 1 || right > box.right + 1 || bottom > box.bottom + 1;
      const isSeen = child.checkVisibility({ opacityProperty: true });
      if (width > 1 && isOut && isSeen) return [child.cloneNode().outerHTML];
      const isOpen = getComputedStyle(child).overflow === "visible";
      return isOpen ? outside(child, box) : [];
    });
  }

  return [...document.querySelectorAll("[data-key]")].flatMap((element) =>
    widths.map((width) => ({
      key: element.dataset.key,
      isScreen: "screen" in element.dataset,
      width,
      reserved: window.heightOf(element, width, true),
      needed: window.heightOf(element, width),
      outside: outside(element.shadowRoot, element.getBoundingClientRect()),
    })),
  );
}

function faultsOf({ key, isScreen, width, reserved, needed, outside }) {
  const where = `${key}, ${width} wide`;
  const faults = outside.map((tag) => `${where}, overflows: ${tag}`);
  const slack = slackAt(width, key, isScreen) + (isScreen ? 1 : ROUNDING);
  if (needed > reserved + 0.1 || reserved > needed + slack)
    faults.push(
      `${where}, needs ${needed} and reserves ${reserved}: run cargo xtask heights`,
    );
  return faults;
}

for (const name of EXHIBITS) {
  test(`${name} and its parts reserve what they need, and nothing overflows`, async () => {
    const page = await openSpecimens(museum, name);
    const measured = await page.evaluate(measure, WIDTHS);
    assert.ok(measured.length > 10 * WIDTHS.length);
    assert.deepEqual(measured.flatMap(faultsOf), []);
  });
}

/** Runs in the page. */
function watchShifts() {
  window.shifts = [];
  new PerformanceObserver((list) => {
    const sources = list.getEntries().flatMap(({ sources }) => sources);
    for (const { previousRect, currentRect } of sources) {
      const [from, to] = [previousRect, currentRect].map(
        ({ x, y }) => `${x}, ${y}`,
      );
      // A reading that gains a digit is reported too, though its box stays where it was.
      if (from !== to) window.shifts.push(`from ${from} to ${to}`);
    }
  }).observe({ type: "layout-shift" });
}

/** Opens a post while only the scripts that `isEarly` names can come, and then lets the rest come. */
async function arrive(markup, { width, font }, isEarly) {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const visit = await museum.blog(
    `<body style="margin: 0; font-family: ${font}"><main style="width: ${width}px">${markup}<p>The rest of the post</p></main>`,
    async (page) => {
      await page.setViewportSize({ width, height: 2600 });
      await page.route(`${museum.base}**`, async (route) => {
        if (!isEarly.test(route.request().url())) await opened;
        await route.continue();
      });
    },
  );
  return { visit, open };
}

/** `waitUntil` is called while the rest is held back. */
async function assertNothingShifts(markup, column, isEarly, waitUntil) {
  const { visit, open } = await arrive(markup, column, isEarly);
  const { page } = visit;
  const boxes = () =>
    page
      .locator("main > *")
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().toJSON()),
      );
  await page.waitForFunction(waitUntil, null, { polling: 50 });
  // A picture has been painted, so any move from now on is a shift.
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  const before = await boxes();
  await page.evaluate(watchShifts);

  open();
  await page.waitForFunction(
    () =>
      [...document.querySelectorAll("afterglow-part")].every(({ shadowRoot }) =>
        shadowRoot.querySelector("[data-part]"),
      ),
    null,
    { polling: 50 },
  );
  await visit.element.evaluate((element) => element.ready);
  await visit.tick(0.2, 20);
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  assert.deepEqual(await boxes(), before);
  assert.deepEqual(await page.evaluate(() => window.shifts), []);
  const pageWidth = await page.evaluate(
    () => document.documentElement.scrollWidth,
  );
  assert.equal(pageWidth, column.width);
  return visit;
}

const isDefined = () => customElements.get("afterglow-part") !== undefined;

/** By exhibit: what a reader must see together with its screen. */
const MAIN_CONTROLS = {
  mouse: ".first-steps",
  lander: ".instruments, .box",
  menace: ".actions",
  speedrun: "[data-part=lab-search]",
  tx0: ".lead .main",
  pdp1: ".lead .main",
};

for (const name of EXHIBITS) {
  const tag = `<afterglow-exhibit name="${name}"></afterglow-exhibit>`;

  test(`${name} arrives on a phone, and nothing shifts`, async () => {
    const column = { width: 320, font: "system-ui" };
    await assertNothingShifts(tag, column, /afterglow.js$/, isDefined);
  });

  test(`${name} arrives in a 680-pixel column, with its screen and controls in a laptop's window`, async () => {
    const column = { width: 680, font: "serif" };
    const { page } = await assertNothingShifts(
      tag,
      column,
      /afterglow.js$/,
      isDefined,
    );
    const bottoms = await page
      .locator(`[part=screen], ${MAIN_CONTROLS[name] ?? ".box"}`)
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().bottom),
      );
    assert.ok(bottoms.length > 1);
    assert.ok(Math.max(...bottoms) <= LAPTOP, `${bottoms}`);
  });
}

test("screens have their height from afterglow.js alone", async () => {
  const markup = `
    <afterglow-exhibit id="maze" name="mouse" console="none"></afterglow-exhibit>
    <afterglow-exhibit name="rhymes" console="none"></afterglow-exhibit>
    <afterglow-part for="maze" show="screen"></afterglow-part>`;
  const column = { width: 680, font: "serif" };
  const { canvas } = await assertNothingShifts(
    markup,
    column,
    /afterglow.js$/,
    isDefined,
  );
  const { y, height } = await canvas.boundingBox();
  assert.ok(height > 580 && y + height <= LAPTOP);
});

test("other figures have their size from one small script more, however many items they list", async () => {
  const shown = [
    'show="tac" bits="0 16" style="float: right"',
    'show="captions"',
    'show="tac" bits="0-17"',
    'show="console-keys" only="stop restart"',
    'show="lamps" only="pc ac lr"',
    'show="toggle-storage" words="6-11"',
    'show="pen-tools"',
  ];
  const figures = shown.map(
    (each) => `<afterglow-part for="maze" ${each}></afterglow-part>`,
  );
  await assertNothingShifts(
    `<afterglow-exhibit id="maze" name="mouse" console="hidden"></afterglow-exhibit>${figures.join("")}`,
    { width: 360, font: "sans-serif" },
    /(afterglow|heights).js$/,
    () => document.querySelector("[show=pen-tools]").offsetHeight > 0,
  );
});

test("a snippet's parts take their room with its script, on a slow line", async () => {
  const manual = await museum.visit("figures/", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await manual.page.locator("#trails [name=copy]").click();
  await manual.sees("Copied");
  const snippet = await manual.page.evaluate(() =>
    navigator.clipboard.readText(),
  );

  // Whatever is asked for only once the script has come would be a round trip late.
  const { page } = await museum.blog(snippet, async (page) => {
    let isLate = false;
    await page.route(`${museum.base}**`, async (route) => {
      if (isLate) return;
      await sleep(300);
      isLate = true;
      await route.continue();
    });
  });
  await page.waitForFunction(
    () => document.querySelector("afterglow-part").offsetHeight > 400,
    null,
    { polling: 50 },
  );
});

test("an embed grows when a drawer opens, and one of height auto fits its contents", async () => {
  const { page } = await museum.figures(
    `<afterglow-exhibit name="mouse"></afterglow-exhibit><afterglow-exhibit name="mouse" height="auto"></afterglow-exhibit>`,
  );
  const [embed, fitting] = await page.locator("afterglow-exhibit").all();
  const bottomOf = (locator) =>
    locator.evaluate((element) => element.getBoundingClientRect().bottom);
  assert.equal(
    await bottomOf(fitting),
    await bottomOf(fitting.locator(".exhibit")),
  );

  await embed.getByText("More", { exact: true }).click();
  await embed.getByRole("button", { name: "Start afresh" }).waitFor();
  const before = (await embed.boundingBox()).height;
  await embed.getByText("Flexowriter and paper tape").click();
  await embed.locator(".keyboard").waitFor();
  assert.ok((await embed.boundingBox()).height > before + 200);
  assert.ok(
    (await bottomOf(embed.locator(".settings"))) <= (await bottomOf(embed)),
  );
});
