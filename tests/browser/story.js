// A story, as a reader works through its figures.

import assert from "node:assert/strict";
import { eventually } from "./museum.js";

/** A story's tests pass many seconds, and most need no more frames than this. */
const HERTZ = 20;

/** Runs in the page. Settles once every machine in a figure is ready. */
const machinesIn = (root) =>
  Promise.all(
    [...root.querySelectorAll("afterglow-exhibit")].map(({ ready }) => ready),
  );

/** Runs in the page. How many of a figure's parts have yet to come. */
const partsToCome = (root) =>
  [...root.querySelectorAll("afterglow-part")].filter(
    ({ shadowRoot }) =>
      !shadowRoot.querySelector("[data-part], .problem:not(:empty)"),
  ).length;

/** Runs in the page. Tells whether the scripts of a figure's buttons ended within ten minutes. */
async function playButtonsOut(root, hertz) {
  const buttons = [...root.querySelectorAll("afterglow-button")];
  const isBusy = ({ shadowRoot }) =>
    shadowRoot.querySelector("[aria-busy=true], [data-pressed]");
  for (let passed = 0; passed < 600; passed += 0.25) {
    if (!buttons.some(isBusy)) return true;
    window.tick(0.25, hertz);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return false;
}

export class Figure {
  /** Scrolls to a `<figure>`, and waits until all of it has loaded. */
  static async at(root) {
    await root.evaluate((root) => root.scrollIntoView({ block: "center" }));
    await root.evaluate(machinesIn);
    for (const part of await root.locator("afterglow-part").all())
      await part.evaluate((part) => part.scrollIntoView({ block: "nearest" }));
    await eventually(async () =>
      assert.equal(await root.evaluate(partsToCome), 0),
    );
    return new Figure(root);
  }

  constructor(root) {
    this.root = root;
    this.page = root.page();
  }

  tick(seconds, hertz = HERTZ) {
    return this.page.evaluate((args) => window.tick(...args), [seconds, hertz]);
  }

  /** To its first machine, or to the one with this id. */
  command(line, id) {
    const exhibit = this.root.locator(id ? `#${id}` : "afterglow-exhibit");
    return exhibit
      .first()
      .evaluate((element, line) => element.command(line), line);
  }

  /** Lets frames pass until a promise has settled, for so many seconds at most. */
  async playUntil(promise, seconds = 600) {
    let isSettled = false;
    const settle = () => {
      isSettled = true;
    };
    promise.then(settle, settle);
    for (let passed = 0; !isSettled && passed < seconds; passed += 0.25)
      await this.tick(0.25);
    assert.ok(isSettled, `it is still going after ${seconds} s`);
    return promise;
  }

  /** Gives a script to its first machine. `button LABEL` presses one of the figure's buttons, and `says WORDS` waits for those. */
  async carryOut(script) {
    const lines = script.split(/[;\n]/).map((line) => line.trim());
    for (const line of lines.filter(Boolean)) {
      const [, label] = line.match(/^button (.*)/) ?? [];
      const [, words] = line.match(/^says (.*)/) ?? [];
      if (label) await this.press(label);
      else if (words) await this.says(words);
      else await this.playUntil(this.command(line));
    }
  }

  /** Presses a button, and lets frames pass until its script has ended. */
  async press(name) {
    await this.root.getByRole("button", { name, exact: true }).click();
    await this.finish();
  }

  async finish() {
    const hasEnded = await this.root.evaluate(playButtonsOut, HERTZ);
    assert.ok(hasEnded, "a button's script does not end");
    await this.tick(0.1);
  }

  /** What each of its `afterglow-value`s shows. */
  async values() {
    await this.tick(0.1);
    return this.root.locator(".live afterglow-value").allTextContents();
  }

  /** Lets frames pass until the live figure says something. */
  says(text) {
    const words = this.root.locator(".live").getByText(text).first();
    return eventually(async () => {
      await this.tick(0.25);
      assert.ok(await words.isVisible(), `the figure does not say ${text}`);
    });
  }

  /** What has gone wrong, as its elements say in their places. */
  async problems() {
    const said = await this.root
      .locator(".problem:visible, .notice:visible")
      .allTextContents();
    return said.filter((text) => text.trim());
  }
}

export async function openStory(museum, name, options) {
  const page = await museum.newPage(options);
  await page.goto(`${museum.base}stories/${name}/`);
  await page.evaluate(() => customElements.whenDefined("afterglow-exhibit"));
  const figures = page.locator(".story > figure");
  return {
    page,
    ids: () => figures.evaluateAll((all) => all.map(({ id }) => id)),
    figure: (id) => Figure.at(page.locator(`figure#${id}`)),
    /** Its words, with single spaces. */
    text: async () =>
      (await page.locator(".story").innerText()).replace(/\s+/g, " "),
  };
}
