// The parts that look inside a computer: a word, an instruction, the map of memory and the listing.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { axe } from "./axe.js";
import { eventually, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const PARTS = ["word", "instruction", "memory", "listing"];

/** At 100 it adds the word at 111 to that at 110 by way of a pointer, stores the sum at 113, and halts. */
const ADDITION = `press stop; clear
  deposit 100 200110; deposit 101 410112; deposit 102 240113; deposit 103 760400
  deposit 110 3; deposit 111 5; deposit 112 111; deposit pc 100`;

const part = (show, attributes = "") =>
  `<afterglow-part for="it" show="${show}" ${attributes}></afterglow-part>`;

/** A post whose window is tall enough for all its figures. */
function post(name, markup, { script = "", width = 700 } = {}) {
  return museum.figures(
    `<afterglow-exhibit id="it" name="${name}" console="hidden" script="${script}"></afterglow-exhibit><main>${markup}</main>`,
    (page) => page.setViewportSize({ width, height: 2400 }),
  );
}

const says = (locator, pattern) =>
  eventually(async () => assert.match(await locator.innerText(), pattern));
const texts = (locator, expected) =>
  eventually(async () =>
    assert.deepEqual(await locator.allInnerTexts(), expected),
  );
const box = ({ page }, name) =>
  page.locator(`.slow-box[data-name="${name}"] .slow-digits`);
const stageOf = ({ page }) => page.locator(".slow-stages [aria-current]");

async function figuresIn({ page }, count) {
  const roots = page.locator(".inside");
  await roots.nth(count - 1).waitFor();
  return roots.all();
}

/** Presses Step, and waits for the stage that should follow. */
async function step(visit, stage) {
  await visit.press("Step", 0);
  await texts(stageOf(visit), [stage]);
}

/** The marks that a small map has painted, as `address:marks`. Each mark has its own place in a cell. */
function marksOn({ page }, first, columns, rows) {
  return page.locator("canvas[role=slider]").evaluate(
    (canvas, [first, columns, rows]) => {
      const context = canvas.getContext("2d");
      const [width, height] = [canvas.width / columns, canvas.height / rows];
      const found = [];
      for (let cell = 0; cell < columns * rows; cell++) {
        const [x, y] = [
          (cell % columns) * width,
          Math.floor(cell / columns) * height,
        ];
        const { data } = context.getImageData(x, y, width - 1, height - 1);
        const marks = new Set();
        for (let at = 0; at < data.length; at += 4) {
          const [red, green, blue, alpha] = data.slice(at, at + 4);
          const most = Math.max(red, green, blue);
          if (alpha < 100 || most - Math.min(red, green, blue) < 60) continue;
          marks.add(most === blue ? "r" : most === red ? "w" : "x");
        }
        if (marks.size > 0)
          found.push(
            `${(first + cell).toString(8)}:${[...marks].sort().join("")}`,
          );
      }
      return found.join(" ");
    },
    [first, columns, rows],
  );
}

test("a word is read four ways, by the program's symbols, and a click deposits it", async () => {
  const visit = await post(
    "mouse",
    part("word", 'of="7000"') + part("word", 'of="energy" readonly'),
    {
      script: "deposit 7000 200000+energy",
    },
  );
  const [word, fixed] = await figuresIn(visit, 2);
  await says(
    word,
    /2\s0\s3\s1\s1\s6\s+As a number\s+67,150\s+As an instruction\s+add energy\s+Adds the word at energy to AC/,
  );
  await texts(word.locator(".word-fields span"), ["op", "address"]);

  await word
    .getByRole("switch", { name: "Bit 1", exact: true, checked: true })
    .click();
  await visit.becomes("examine 7000", "003116");
  await says(word, /sto energy\s+Stores AC at energy/);

  await visit.command("deposit energy -0");
  await visit.command("pause");
  await says(fixed, /at 3116.*As a number\s+−0/s);
  assert.equal(await fixed.getByRole("switch").count(), 0);
});

test("a free word changes nothing in the machine, and a register refuses a bit that it lacks", async () => {
  const visit = await post(
    "pdp1",
    part("word", 'value="-5" only="bits signed"') + part("word", 'of="pc"'),
    {
      script: ADDITION,
    },
  );
  const [free, counter] = await figuresIn(visit, 2);
  await says(free, /As a number\s+−5$/);
  await free.getByRole("switch", { name: "Bit 17" }).press("Space");
  await says(free, /As a number\s+−4$/);

  await counter.getByRole("switch", { name: "Bit 0" }).click();
  await says(counter.getByRole("alert"), /400100 does not fit in pc/);
  await counter.getByRole("switch", { name: "Bit 17" }).click();
  await visit.becomes("examine pc", "000101");
  await texts(counter.locator(".inside-refusal"), [""]);
});

test("a wrong attribute says why, in the figure's place", async () => {
  const wrong = [
    ["word", 'of="nowhere"', /no word “nowhere”/],
    ["word", 'value="89"', /is no word: write up to six octal digits/],
    ["word", 'only="hex"', /no “hex” to show/],
    ["memory", 'range="200-100"', /runs backwards: write 100-200/],
    ["memory", 'range="0-20000"', /memory ends at 7777/],
    ["memory", 'range="<b>"', /range="<b>" is no range/i],
    ["listing", 'range="nowhere"', /no symbol “nowhere”/],
    ["listing", 'lines="0"', /from 1 to 100/],
  ];
  const { page } = await post("mouse", "");
  for (const [show, attributes, reason] of wrong) {
    await page
      .locator("main")
      .evaluate(
        (main, markup) => main.setHTMLUnsafe(markup),
        part(show, attributes),
      );
    await page.getByText(reason).waitFor();
  }
});

test("an instruction is stepped stage by stage, and the machine obeys it at the last", async () => {
  const visit = await post(
    "pdp1",
    part("instruction") + part("listing", 'lines="4"'),
    { script: ADDITION },
  );
  const words = visit.page.locator(".inside-instruction .inside-words");
  await says(words, /PC holds 100/);
  for (const stage of ["Fetch", "Execute", "Ready", "Fetch", "Defer"])
    await step(visit, stage);
  await says(words, /the word at 112 only says where to look. It says 111/);
  assert.equal(await visit.command("examine ac"), "000003");

  await step(visit, "Execute");
  await says(words, /AC goes from 3 to 8. In all it took 15 µs/);
  await texts(box(visit, "AC"), ["000010"]);
  assert.equal(await visit.command("examine ac"), "000010");
  await says(
    visit.page.locator(".inside-listing [aria-current=true]"),
    /102.*dac 113/s,
  );

  await visit.press("Back", 0);
  await texts(box(visit, "AC"), ["000003"]);
  await step(visit, "Execute");
  assert.equal(await visit.command("examine pc"), "000102");

  await visit.press("Run on", 0);
  await visit.tick(0.1);
  await visit.becomes("examine 113", "000010");
});

test("a script's clicks on Step are each carried out, however quickly they come", async () => {
  const clicks = "click Step;".repeat(6);
  const visit = await post(
    "pdp1",
    `${part("instruction")}<afterglow-button for="it" script="${clicks}">Add</afterglow-button>`,
    { script: ADDITION },
  );
  await texts(stageOf(visit), ["Ready"]);
  await visit.press("Add", 0);
  await says(visit.page.locator(".inside-words"), /AC goes from 3 to 8/);
  assert.equal(await visit.command("examine pc"), "000102");
});

test("a word travels to its register, unless the reader prefers stillness", async () => {
  const visit = await post("pdp1", part("instruction"), { script: ADDITION });
  await texts(stageOf(visit), ["Ready"]);
  await visit.page.locator(".slow-diagram").evaluate((diagram) => {
    window.chips = [];
    const note = ({ addedNodes: [chip] }) =>
      chip &&
      window.chips.push([chip.textContent, chip.getAnimations().length]);
    new MutationObserver((changes) => changes.forEach(note)).observe(diagram, {
      childList: true,
    });
  });
  await step(visit, "Fetch");
  await texts(box(visit, "Address"), ["110"]);
  await visit.page.emulateMedia({ reducedMotion: "reduce" });
  await step(visit, "Execute");
  assert.deepEqual(await visit.page.evaluate(() => window.chips), [
    ["200110", 1],
    ["110", 1],
  ]);
});

test("stepping a running TX-0 pauses it, and leaves it where it would have been", async () => {
  const visit = await post("mouse", part("instruction"));
  await says(visit.page.locator(".inside-words"), /too fast to follow/);
  for (const stage of ["Fetch", "Execute", "Ready", "Fetch", "Execute"])
    await step(visit, stage);
  await eventually(async () => {
    const shown = await box(visit, "PC").innerText();
    assert.equal(shown.padStart(6, "0"), await visit.command("examine pc"));
  });
  assert.equal(await visit.element.evaluate((element) => element.paused), true);
  assert.equal(await visit.command("examine run"), "000001");
});

test("it plays slowly by itself as far as a halt, and keeps pace with a slowed machine", async () => {
  const visit = await post("pdp1", part("instruction"), {
    script: `${ADDITION}; deposit pc 103`,
  });
  await visit.press("Play slowly", 0);
  await says(visit.page.locator(".inside-words"), /The machine has halted/);
  await visit.page.getByRole("button", { name: "Play slowly" }).waitFor();

  for (const line of ["deposit pc 100", "set speed 0.000005", "press continue"])
    await visit.command(line);
  const seen = [];
  await eventually(async () => {
    await visit.tick(0.1);
    const stage = await stageOf(visit).innerText();
    if (stage !== seen.at(-1)) seen.push(stage);
    // The part draws by the real clock, and on a busy computer may pass over a cycle.
    if (/^halted/.test(await visit.command("status")))
      for (const line of ["deposit pc 100", "press continue"])
        await visit.command(line);
    assert.match(seen.join(" "), /Execute Fetch Defer Execute/);
  });
});

test("the map marks what a known program reads, writes and executes", async () => {
  const visit = await post(
    "pdp1",
    part("memory", 'range="100-117" height="120"') + part("word"),
    {
      // It idles first, until the deposits' own marks are forgotten.
      script: `${ADDITION}; deposit 300 600300; deposit pc 300; press continue; run 2; deposit pc 100; run 1`,
    },
  );
  const expected = "100:x 101:x 102:x 103:x 110:r 111:r 112:r 113:w";
  await eventually(async () =>
    assert.equal(await marksOn(visit, 0o100, 8, 2), expected),
  );

  const map = visit.page.getByRole("slider", { name: "Map of memory" });
  for (const key of [
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "ArrowRight",
    "Enter",
  ])
    await map.press(key);
  await says(
    visit.page.locator(".map-readout"),
    /113 holds 000010: 8\s+Written 2 instructions ago/,
  );
  assert.match(await map.getAttribute("aria-valuetext"), /^113 holds 000010/);
  await says(visit.page.locator(".word-number"), /^8$/);
});

test("the map copes with 64K words, and names a program's regions", async () => {
  const visit = await post("lander", part("memory"));
  await says(visit.page.locator(".map-regions"), /\d+ sparks/);
  for (const line of ["set memory 65536", "deposit 177777 7", "pause"])
    await visit.command(line);
  const readout = visit.page.locator(".map-readout");
  await says(readout, /65,536 words, 8 to a cell/);
  const map = visit.page.getByRole("slider");
  const { width, height } = await map.boundingBox();
  await map.hover({ position: { x: width - 2, y: height - 2 } });
  await says(readout, /177777 holds 000007: 7\s+Written just now/);

  await visit.press("Zoom", 0);
  await says(readout, /^3,\d{3} words: 0 to [56]\d77/);
});

test("in a narrow column a word is folded, and each half has its fields' names", async () => {
  const visit = await post(
    "pdp1",
    part("word", 'value="210100" style="width: 320px"'),
  );
  const { page } = visit;
  const halves = page.locator(".word-half");
  await texts(halves.first().locator("span"), ["operation", "i", "address"]);
  await texts(halves.last().locator("span"), ["address"]);
  const bits = page.getByRole("switch");
  const left = await bits.nth(0).boundingBox();
  const right = await bits.nth(9).boundingBox();
  assert.equal(right.x, left.x);
  assert.ok(right.y > left.y + left.height && left.width >= 24);
});

test("an untimed listing has only the lines", async () => {
  const visit = await post("mouse", part("listing", "untimed"));
  const [listing] = await figuresIn(visit, 1);
  await visit.command("run 5");
  await visit.tick(0.1);
  await says(listing.locator("ol"), /flash touched/);
  assert.doesNotMatch(await listing.locator("ol").innerText(), /%/);
  assert.ok(await listing.locator(".listing-head").isHidden());
});

test("the listing rests on the busiest lines, and follows each step", async () => {
  const visit = await post(
    "mouse",
    part("listing") + part("listing", 'range="drawwalls" lines="3"'),
  );
  const [free, pinned] = await figuresIn(visit, 2);
  await visit.command("run 5");
  await visit.tick(0.1);
  await says(free, /walls.mac.*\d\d%.*flash touched.*spent \d\d% of its time/s);
  const addresses = await free.locator(".line-address").allInnerTexts();
  await visit.tick(3);
  await says(pinned, /drawwalls,\s*subroutine.*clear wallword.*eachword/s);
  await texts(free.locator(".line-address"), addresses);
  assert.equal(await free.locator("[aria-current=true]").count(), 0);

  await visit.command("pause");
  await visit.command("run to frame");
  for (let count = 0; count < 4; count++) {
    const pc = (await visit.command("examine pc")).replace(/^0+/, "");
    await says(free.locator(".inside-words"), RegExp(`^${pc}: `));
    assert.equal(await free.locator("[aria-current=true]").count(), 1);
    await visit.command("step");
  }
});

test("after a rewind they show what they showed then, and so do parts that are added late", async () => {
  const figures =
    part("word", 'of="energy"') +
    part("memory") +
    part("listing", 'range="drawwalls"') +
    part("instruction");
  const visit = await museum.figures(
    `<afterglow-exhibit id="it" name="mouse" autoplay="false"></afterglow-exhibit><main>${figures}</main>`,
    (page) => page.setViewportSize({ width: 900, height: 3600 }),
  );
  const main = visit.page.locator("main");
  const picture = async () => [
    await main.locator(".inside").allInnerTexts(),
    await main.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
  ];
  const settled = async () => {
    const pc = (await visit.command("examine pc")).replace(/^0+/, "");
    await says(
      main.locator(".inside-listing .inside-words"),
      RegExp(`^${pc}: `),
    );
    await texts(box(visit, "PC"), [pc]);
    await main.locator("[aria-busy=true]").first().waitFor({ state: "hidden" });
    // The parts draw at most a few times a second.
    await visit.page.waitForTimeout(1000);
    return picture();
  };
  await visit.command("run 6");
  const then = await settled();
  await visit.command("run 60");
  assert.notDeepEqual(await settled(), then);

  await visit.open("time-machine");
  await visit.scrub(6);
  await eventually(async () => assert.deepEqual(await picture(), then));
  await main.evaluate(
    (element, markup) => element.setHTMLUnsafe(markup),
    figures,
  );
  await eventually(async () => assert.deepEqual(await picture(), then));
  await visit.command("start afresh");
  assert.notDeepEqual(await settled(), then);
});

test("in the room, the listing has a visitor's edit once it runs, and no module loads before its drawer opens", async () => {
  const visit = await museum.visit("exhibits/pdp1/", {
    viewport: { width: 1366, height: 3400 },
  });
  const { page } = visit;
  await visit.tick(0.2);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(
    fetched.filter((name) => name.includes("inside")),
    [],
  );

  await page.getByText("Inside the machine").click();
  await says(page.locator(".listing-file"), /kaleidoscope\.mac/);
  await visit.open("workbench");
  const editor = page.getByRole("textbox", { name: "The source" });
  await editor.fill(
    "Mine\n100/\nmine,\tidx 200\t/ my own words\n\tjmp mine\nstart mine\n",
  );
  await editor.press("Control+Enter");
  await visit.sees("the tape is going in");
  await visit.more();
  await visit.tick(5, 20);
  await says(
    page.locator(".inside-listing"),
    /67%.*mine,\s*idx 200\s*my own words.*33%/s,
  );
});

test("in a narrow column each keeps the height that it began with, and axe finds nothing", async () => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const visit = await museum.figures(
    `<html lang="en"><title>Post</title><afterglow-exhibit id="it" name="tx0" console="hidden"></afterglow-exhibit>
    <main style="width: 288px"><h1>Inside</h1>${PARTS.map((show) => part(show)).join("")}</main>`,
    async (page) => {
      await page.setViewportSize({ width: 304, height: 2400 });
      await page.route("**/inside.wasm", (route) =>
        held.then(() => route.continue()),
      );
    },
  );
  const { page } = visit;
  const roots = page.locator(".inside");
  const sizes = () =>
    roots.evaluateAll((all) =>
      all.map((root) => [root.scrollWidth, root.offsetHeight]),
    );
  await eventually(async () => assert.equal(await roots.count(), PARTS.length));
  const before = await sizes();
  assert.ok(before.every(([width]) => width === 288));

  release();
  await says(page.locator(".listing-file"), /rosette/);
  await step(visit, "Fetch");
  await step(visit, "Execute");
  await eventually(async () =>
    assert.equal(await page.locator(".slow-chip").count(), 0),
  );
  assert.deepEqual(await sizes(), before);

  assert.deepEqual(await axe(page), []);
});
