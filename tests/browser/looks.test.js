// How embeds and figures look in another's page: their colours and type, and the room that they take.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { addAxe } from "./axe.js";
import { eventually, inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const machine = (name) =>
  `<afterglow-exhibit id="${name}" name="${name}" console="hidden"></afterglow-exhibit>`;
const figure = (name, show, more = "") =>
  `<afterglow-part for="${name}" show="${show}" ${more}></afterglow-part>`;

/** Once every figure shows its part. */
async function post(markup) {
  const visit = await museum.figures(markup, (page) =>
    page.setViewportSize({ width: 700, height: 3000 }),
  );
  await visit.page.waitForFunction(
    () =>
      [...document.querySelectorAll("afterglow-part")].every(({ shadowRoot }) =>
        shadowRoot.querySelector("[data-part]"),
      ),
    null,
    { polling: 50 },
  );
  return visit;
}

const styleOf = (locator, name) =>
  locator
    .first()
    .evaluate(
      (element, name) => getComputedStyle(element).getPropertyValue(name),
      name,
    );

const PAGES = {
  white: "",
  cream: "background: #f1e9d7; color: #5f5648",
  dark: "background: oklch(0.25 0.03 260); color: rgb(255 255 255 / 0.8)",
};
const PARTS = {
  mouse: "tac captions pen-tools actions gauge speed console-keys typewriter",
  lander: "instruments program-flags control-boxes sense-switches scores",
};

for (const [name, style] of Object.entries(PAGES)) {
  test(`figures can be read on a ${name} page, with no styling`, async () => {
    const figures = Object.entries(PARTS).flatMap(([exhibit, parts]) => [
      machine(exhibit),
      ...parts.split(" ").map((show) => figure(exhibit, show)),
    ]);
    const { page } = await post(`<body style="${style}">${figures.join("")}`);
    await page
      .locator(".figure")
      .first()
      .evaluate((frame) => {
        for (const name of [
          "first",
          "second",
          "third",
          "fourth",
          "glow",
          "quiet",
        ]) {
          const words = frame.appendChild(document.createElement("p"));
          words.textContent = `Words in ${name}`;
          words.style.color = `var(--${name})`;
        }
      });
    await addAxe(page);
    const { violations, passes } = await page.evaluate(() =>
      window.axe.run({ runOnly: ["color-contrast"] }),
    );
    const faults = violations.flatMap(({ nodes }) => nodes);
    assert.deepEqual(
      faults.map(({ html }) => html),
      [],
    );
    assert.ok(passes[0].nodes.length > 40);
    assert.equal(
      await styleOf(page.locator("input"), "color-scheme"),
      name === "dark" ? "dark" : "light",
    );
  });
}

test("a figure takes the page's face and colour, and follows them when they change", async () => {
  const { page } = await post(
    `<body style="font: italic 30px/3 Georgia; color: #223; text-align: right">${machine("mouse")}${figure("mouse", "captions")}`,
  );
  const caption = page.locator(".captions");
  assert.equal(await styleOf(caption, "font-family"), "Georgia");
  assert.equal(await styleOf(caption, "color"), "rgb(34, 34, 51)");
  assert.equal(await styleOf(caption, "font-style"), "normal");
  assert.equal(await styleOf(caption, "text-align"), "start");
  const onLight = await styleOf(caption, "--first");

  await page.addStyleTag({
    content: "body { color: #dde !important; background: #123 }",
  });
  await eventually(async () =>
    assert.equal(await styleOf(caption, "color"), "rgb(221, 221, 238)"),
  );
  assert.equal(await styleOf(caption, "--ground"), "rgb(17, 34, 51)");
  assert.notEqual(await styleOf(caption, "--first"), onLight);
});

test("a whole exhibit keeps its own colours, unless its theme is the page's", async () => {
  const themes = ["", "light", "page"].map(
    (theme) =>
      `<afterglow-exhibit name="lander" console="simple" theme="${theme}"></afterglow-exhibit>`,
  );
  const { page } = await post(
    `<body style="font-family: Georgia; color: #402">${themes.join("")}`,
  );
  const looks = await page.locator(".room").evaluateAll((rooms) =>
    rooms.map((room) => {
      const { color, backgroundColor, fontFamily } = getComputedStyle(room);
      return [color, backgroundColor, fontFamily];
    }),
  );
  assert.deepEqual(looks, [
    ["rgb(235, 231, 220)", "rgb(12, 14, 15)", "Georgia"],
    ["rgb(29, 26, 21)", "rgb(250, 247, 239)", "Georgia"],
    ["rgb(68, 0, 34)", "rgba(0, 0, 0, 0)", "Georgia"],
  ]);
});

const STYLING = readFileSync(inRepo("docs/styling.md"), "utf8");

/** The words in the first column of the manual's table under that heading. */
function documented(heading) {
  const [, section] = STYLING.split(`\n## ${heading}\n`);
  const cells = section.split("\n## ")[0].match(/^\| `.*?` \|/gm);
  return cells.flatMap((cell) => cell.match(/[\w-]+(?=`)/g));
}

const WHOLE = '<afterglow-exhibit id="mouse" name="mouse"></afterglow-exhibit>';

test("the variables restyle figures and whole exhibits alike", async () => {
  const { page } = await post(
    `<body style="--afterglow-text: #102030; --afterglow-quiet: #405060; --afterglow-accent: #a00; --afterglow-ground: #fed; --afterglow-edge: #0a0; --afterglow-control: #eff; --afterglow-font: Courier; --afterglow-font-size: 30px; --afterglow-screen-height: 300px">
    ${WHOLE}${["actions", "gauge", "screen"].map((show) => figure("mouse", show)).join("")}`,
  );
  for (const [tag, main, plain, size] of [
    ["afterglow-exhibit", ".first-steps .first", ".first-steps .then", "36px"],
    ["afterglow-part", ".actions .main", ".actions button:not(.main)", "30px"],
  ]) {
    const style = (selector, name) =>
      styleOf(page.locator(`${tag} ${selector}`), name);
    assert.equal(await style(plain, "color"), "rgb(16, 32, 48)");
    assert.equal(await style(plain, "border-color"), "rgb(0, 170, 0)");
    assert.equal(await style(plain, "background-color"), "rgb(238, 255, 255)");
    assert.equal(await style(plain, "font-family"), "Courier");
    assert.equal(await style(plain, "font-size"), size);
    assert.equal(await style(main, "background-color"), "rgb(170, 0, 0)");
    assert.equal(await style(main, "color"), "rgb(255, 238, 221)");
    assert.equal(await style(".gauge .legend", "color"), "rgb(64, 80, 96)");
    assert.equal(await style(".gauge .legend", "font-size"), "22px");
    assert.equal(Math.round(parseFloat(await style(".bezel", "height"))), 300);
  }
});

test("every ::part that the manual names can be styled", async () => {
  const names = documented("Parts");
  const rules = names.map(
    (name) => `::part(${name}) { order: 77; --styled: ${name} }`,
  );
  const { page } = await post(
    `<style>${rules.join("")}</style>${WHOLE}${machine("pdp1")}${figure("pdp1", "shelf")}${figure("pdp1", "typewriter")}${figure("pdp1", "listing")}`,
  );
  const styled = await page.locator("[part]").evaluateAll((elements) =>
    elements
      .map((element) => getComputedStyle(element))
      .filter(({ order }) => order === "77")
      .map((style) => style.getPropertyValue("--styled")),
  );
  assert.ok(names.length > 10);
  assert.deepEqual(
    names.filter((name) => !styled.includes(name)),
    [],
  );
});

test("two toggles stand beside a paragraph, and any other part has a width when it floats", async () => {
  const two = (style) => figure("mouse", "tac", `bits="0 16" style="${style}"`);
  const { page } = await post(
    `${machine("mouse")}${two("float: right")}<p><span>${"Two switches. ".repeat(40)}</span></p>
    <p>${two("display: inline-block")} <span>Beside</span></p>${figure("mouse", "presets", 'style="float: left"')}`,
  );
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().toJSON()),
      );
  await eventually(async () =>
    assert.equal((await boxes("afterglow-part"))[0].width, 112),
  );
  const [floated, inline, presets] = await boxes("afterglow-part");
  const [paragraph, beside] = await boxes("p > span:not([role])");
  const [first, second] = await boxes("[role=switch]");
  assert.equal(first.top, second.top);
  assert.ok(first.left >= floated.left && second.right <= floated.right);
  assert.ok(paragraph.top < floated.bottom);
  assert.ok(beside.left >= inline.right && beside.top < inline.bottom);
  assert.equal(presets.width, 288);
});

test("an embed shows the tube's rim only where there is room for it to look round", async () => {
  const { page } = await museum.figures(
    '<afterglow-exhibit name="mouse"></afterglow-exhibit>',
  );
  const shown = [];
  for (const width of [360, 500, 600, 700, 800, 1100, 1400]) {
    await page.setViewportSize({ width, height: 900 });
    const { showsRim, shape } = await page
      .locator(".glass")
      .evaluate((glass) => {
        const frame = glass.parentElement.getBoundingClientRect();
        const across = parseFloat(getComputedStyle(glass, "::before").width);
        return {
          showsRim: across < Math.hypot(frame.width, frame.height),
          shape: frame.width / frame.height,
        };
      });
    if (!showsRim) continue;
    assert.ok(shape > 1.15, `${shape} at ${width}`);
    shown.push(width);
  }
  assert.deepEqual(shown, [600, 700, 1400]);
});
