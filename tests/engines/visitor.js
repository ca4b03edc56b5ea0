// A visitor in a browser that WebDriver works. Clicks, keys and frames are all real.

import assert from "node:assert/strict";
import { eventually } from "../browser/museum.js";

/** Runs in the page. The first control in view that has this name. */
function controlNamed(name) {
  const nameOf = (each) =>
    (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent).trim();
  return window
    .findAll("button, input, afterglow-button")
    .find((each) => nameOf(each).startsWith(name) && each.checkVisibility());
}

/** Runs in the page. How many different colours a canvas has. */
function countColours(canvas) {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  return new Set(new Uint32Array(data.buffer)).size;
}

export class Visitor {
  constructor(driver, base) {
    this.driver = driver;
    this.base = base;
  }

  /** Runs a function in the page, and waits for any promise that it gives. */
  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async #assertNothingThrown() {
    assert.deepEqual(await this.evaluate(() => window.faults ?? []), []);
  }

  /** So that no machine runs on. */
  async leave() {
    await this.#assertNothingThrown().finally(() =>
      this.driver.get("about:blank"),
    );
  }

  go(path) {
    return this.#navigate(() => this.driver.get(new URL(path, this.base).href));
  }

  back() {
    return this.#navigate(() => this.driver.navigate().back());
  }

  reload() {
    return this.#navigate(() => this.driver.navigate().refresh());
  }

  /** Waits until the page's first exhibit, if it has one, is ready. */
  async #navigate(move) {
    await this.#assertNothingThrown();
    await move();
    await this.evaluate(async () => {
      if (!window.faults) throw new Error("this page has no probe");
      const exhibit = document.querySelector("afterglow-exhibit");
      if (exhibit) await customElements.whenDefined(exhibit.localName);
      await exhibit?.ready;
    });
  }

  /** Calls a method of the first exhibit that matches. */
  call(method, argument = "", selector = "afterglow-exhibit") {
    return this.evaluate(
      (method, argument, selector) =>
        document.querySelector(selector)[method](argument),
      method,
      argument,
      selector,
    );
  }

  command(line, selector) {
    return this.call("command", line, selector);
  }

  /** Waits until a command prints something that matches. */
  becomes(line, pattern, selector) {
    return eventually(async () =>
      assert.match(await this.command(line, selector), pattern),
    );
  }

  /** Waits until a command prints something other than it does now, once `act` has begun. */
  async changes(line, act) {
    const before = await this.command(line);
    await act?.();
    await eventually(async () =>
      assert.notEqual(await this.command(line), before),
    );
  }

  /** Waits for the element that a function finds in the page, and scrolls to it. */
  async reach(finder, argument) {
    const element = await eventually(async () => {
      const found = await this.evaluate(finder, argument);
      assert.ok(found, `the page has no ${argument}`);
      return found;
    });
    await this.evaluate(
      (element) =>
        element.scrollIntoView({ block: "center", behavior: "instant" }),
      element,
    );
    return element;
  }

  find(selector) {
    return this.reach((selector) => window.findAll(selector)[0], selector);
  }

  /** WebDriver refuses a click on what is covered or has moved, so it tries again. */
  press(name) {
    return eventually(async () => {
      const control = await this.reach(controlNamed, name);
      await control.click();
    });
  }

  async type(...keys) {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Holds a key down on the screen until a command prints something else. */
  async holdUntilChanged(key, line) {
    await this.focusScreen();
    await this.changes(line, () =>
      this.driver.actions().keyDown(key).perform(),
    );
    await this.driver.actions().keyUp(key).perform();
  }

  async focusScreen() {
    await this.evaluate((canvas) => canvas.focus(), await this.find("canvas"));
  }

  /** Waits until the first element that matches says something. */
  reads(selector, pattern) {
    return eventually(async () => {
      const text = (selector) => window.findAll(selector)[0]?.textContent ?? "";
      assert.match(await this.evaluate(text, selector), pattern);
    });
  }

  /** Waits until a canvas has more on it than a ground and a plain shape could give. */
  async seesPicture(canvas) {
    await eventually(async () =>
      assert.ok((await this.evaluate(countColours, canvas)) > 4, "it is blank"),
    );
  }
}
