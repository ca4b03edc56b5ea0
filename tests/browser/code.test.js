// Source inside the tag: the scope, the code and Run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, openMuseum, PHONE } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const SOURCE = `
An answer
100/
go,\tlaw 52
\tadd offset
\tdac theanswer
\thlt
offset,\t0
theanswer,\t0
start go
`;

const exhibit = (attributes = "", source = SOURCE) =>
  `<afterglow-exhibit id="sum" name="pdp1" ${attributes}><pre>${source}</pre></afterglow-exhibit>`;
const CODE = '<afterglow-part for="sum" show="code"></afterglow-part>';
const VALUE = '<afterglow-value for="sum" of="theanswer"></afterglow-value>';

const shows = ({ page }, text) =>
  eventually(async () =>
    assert.equal(await page.locator("afterglow-value").textContent(), text),
  );

test("it gives the scope, the code and three buttons, in the height that it had before it loaded", async () => {
  for (const width of [320, 680, 1100]) {
    const visit = await museum.blog(
      `<div style="margin-top: 3000px; width: ${width}px">${exhibit()}</div>`,
    );
    const { page, element } = visit;
    await element.locator(".waiting").waitFor();
    const before = await element.boundingBox();
    await element.evaluate(({ ready }) => ready);
    await page.getByRole("button", { name: "Run" }).click();
    const box = await element.boundingBox();
    assert.ok(
      Math.abs(box.height - before.height) < 1 && box.height < 660,
      `${before.height}, then ${box.height}`,
    );
    assert.deepEqual(await element.locator(".code button").allTextContents(), [
      "Run",
      "Undo my edits",
      "Workbench",
    ]);
    for (const each of [
      visit.canvas,
      page.locator(".code .cm-line", { hasText: "start go" }),
      element.locator(".code .buttons"),
    ]) {
      const { x, y, width: wide, height } = await each.boundingBox();
      assert.ok(
        x + wide <= box.x + width + 1 && y + height <= box.y + box.height + 1,
        `${each} at ${width}`,
      );
    }
  }
});

test("on a phone the code is big enough that typing does not zoom the page, and every line still shows", async () => {
  const { page } = await museum.figures(exhibit(), undefined, "", PHONE);
  await page.locator(".code .editor").click();
  const { size, overflow } = await page
    .locator(".code .cm-scroller")
    .evaluate((scroller) => ({
      size: getComputedStyle(scroller.querySelector(".cm-content")).fontSize,
      overflow: scroller.scrollHeight - scroller.clientHeight,
    }));
  assert.equal(size, "16px");
  assert.ok(overflow <= 1, `${overflow} pixels are out of sight`);
});

test("a part that shows the code has its height before it loads", async () => {
  const { page } = await museum.blog(
    `${exhibit('console="hidden"')}<div style="margin-top: 3000px">${CODE}</div>`,
  );
  const part = page.locator("afterglow-part");
  await part.waitFor();
  const before = await part.boundingBox();
  await part.scrollIntoViewIfNeeded();
  await part.locator("[data-live]").waitFor();
  assert.equal((await part.boundingBox()).height, before.height);
});

test("its labels work in values and scripts, even while paused, and follow an edit that moves them", async () => {
  const script = "deposit offset 1; deposit address go; press start; run 0.01";
  const visit = await museum.figures(
    exhibit(`autoplay="false" script="${script}"`) + VALUE,
  );
  await shows(visit, "000053");
  await visit.rewrite("hlt", "add offset\n\tdac theanswer\n\thlt");
  await visit.rewrite("offset,", "offset,\t100");
  await visit.sees("Press Run");
  await visit.press("Run");
  await shows(visit, "000252");
  await visit.sees("8 words of memory");
});

test("a mistake is shown under its line, the machine is left alone, and the author's text comes back", async () => {
  const visit = await museum.figures(exhibit() + VALUE);
  const { page } = visit;
  const { height } = await visit.element.boundingBox();
  await visit.rewrite("add offset", "add nowhere");
  await page.keyboard.press("Control+Enter");
  const complaint = page.locator(
    ".code .cm-line:has-text('add nowhere') + .complaint",
  );
  assert.match(await complaint.textContent(), /nowher/);
  await visit.sees("Line 4 has a mistake");
  await shows(visit, "000052");
  assert.equal((await visit.element.boundingBox()).height, height);

  await visit.command("deposit theanswer 0");
  await visit.press("Undo my edits");
  await shows(visit, "000052");
  assert.equal(await page.locator(".complaint").count(), 0);
  assert.ok(
    await page.getByRole("button", { name: "Undo my edits" }).isDisabled(),
  );
});

test("an author's own mistake is shown at once, and the workbench opens on that text", async () => {
  const visit = await museum.figures(
    exhibit("", SOURCE.replace("add offset", "add nowhere")),
  );
  await visit.page.locator(".complaint").waitFor();
  await visit.open("workbench");
  await visit.page
    .locator(".workbench .cm-line", { hasText: "add nowhere" })
    .waitFor();
});

test("the code can stand elsewhere, twice, and the whole workbench has the same text", async () => {
  const visit = await museum.figures(
    exhibit('console="hidden"') + VALUE + CODE + CODE,
  );
  const { page } = visit;
  const edited = page.locator(".cm-line:visible", { hasText: "law 7" });
  await page.locator("[data-live]").nth(1).waitFor();
  await page.locator(".code .cm-line", { hasText: "law 52" }).first().click();
  for (const key of ["End", "Backspace", "Backspace", "7"])
    await page.keyboard.press(key);
  await edited.nth(1).waitFor();
  await page.getByRole("button", { name: "Run", exact: true }).last().click();
  await shows(visit, "000007");

  await page.getByRole("button", { name: "Workbench" }).last().click();
  await edited.nth(2).waitFor();
  await visit.page.getByText("Undo, open and download").click();
  await visit.press("Undo all edits to this file");
  await eventually(async () => assert.equal(await edited.count(), 0));
  await page.getByRole("button", { name: "Assemble and run" }).click();
  await visit.sees("the tape is going in");
  await visit.until("examine theanswer", /52/, 5);
});

test("start afresh and click Run start the source again, and so does a return to the page", async () => {
  const visit = await museum.figures(exhibit('console="hidden"'));
  for (const line of ["start afresh", "click Run"]) {
    await visit.command("deposit theanswer 0");
    await visit.command(line);
    assert.equal(await visit.command("examine theanswer"), "000052");
  }
  await visit.command("deposit theanswer 5");
  await visit.element.evaluate(async (element, code) => {
    element.remove();
    while (element.shadowRoot.querySelector(".exhibit"))
      await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
    element.insertAdjacentHTML("afterend", code);
  }, CODE);
  assert.equal(await visit.command("examine theanswer"), "000005");
  await visit.press("Run");
  assert.equal(await visit.command("examine theanswer"), "000052");
});

test("keys that fly a ship are only letters in the editor", async () => {
  const visit = await museum.figures(exhibit('console="simple"'));
  await visit.page.locator(".code .cm-line", { hasText: "An answer" }).click();
  await visit.page.keyboard.type(" wasd ijkl");
  await visit.sees("An answer wasd ijkl");
});

test("the editor takes the page's colours and face, opens at a label, and refuses wrong attributes", async () => {
  const style =
    "<style>body { background: #102030; color: #f0e0d0; --afterglow-code-font: Courier } ::part(run) { order: 7 }</style>";
  const tags = ['lines="3" at="offset"', 'lines="0.5"', 'at="nowhere"'].map(
    (attributes) => CODE.replace(">", ` ${attributes}>`),
  );
  const visit = await museum.figures(
    style + exhibit('console="hidden"') + tags.join(""),
  );
  const { page } = visit;
  const styleOf = (locator, name) =>
    locator.evaluate(
      (element, property) => getComputedStyle(element)[property],
      name,
    );
  const line = page.locator("[at=offset] .cm-line", { hasText: "offset," });
  assert.equal(await styleOf(line, "color"), "rgb(240, 224, 208)");
  assert.equal(await styleOf(line, "fontFamily"), "Courier");
  assert.equal(
    await styleOf(page.getByRole("button", { name: "Run" }), "order"),
    "7",
  );
  // The editor measures its lines in the first frame.
  await visit.tick(0.1);
  const editor = await page.locator("[at=offset] .editor").boundingBox();
  assert.ok(Math.abs((await line.boundingBox()).y - editor.y) < 12);
  await visit.sees("write a number from 2 to 200");
  await visit.sees("no label “nowhere”");
});
