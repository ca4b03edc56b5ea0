// Every assignment's time, in bars that can be opened.

import { one } from "../extra.ts";
import { duration, type Entry } from "./types.ts";

const BAR_MS = 10_000;

export class Histogram {
  #bars: Entry[][] = [];
  readonly #slider: HTMLInputElement;
  readonly #list: HTMLSelectElement;

  /** An unseen slider lies over the bars, so a click, a drag or an arrow key chooses one. */
  constructor(
    readonly element: HTMLElement,
    choose: (seed: number) => void,
  ) {
    this.#slider = one(element, "[name=bar]");
    this.#list = one(element, "[name=assignment]");
    this.#slider.addEventListener("input", () =>
      this.open(this.#slider.valueAsNumber),
    );
    for (const control of [this.#slider, this.#list]) {
      control.addEventListener(
        "change",
        () => this.#list.value && choose(Number(this.#list.value)),
      );
    }
  }

  show(entries: Entry[]): void {
    const bins = entries.map(([, cost]) => Math.floor(cost / BAR_MS));
    const [least, most] = [Math.min(...bins), Math.max(...bins)];
    this.#bars = Array.from(
      { length: Math.max(0, most - least + 1) },
      () => [],
    );
    for (const [index, entry] of entries.entries())
      this.#bars[(bins[index] ?? 0) - least]?.push(entry);
    const tallest = Math.max(...this.#bars.map((bar) => bar.length));
    const bars = this.#bars.map((bar) => {
      const element = document.createElement("i");
      element.style.height = bar.length
        ? `max(3px, ${(100 * bar.length) / tallest}%)`
        : "0";
      return element;
    });
    one(this.element, ".bars").replaceChildren(...bars);
    this.#slider.max = `${bars.length - 1}`;
    this.#slider.disabled = bars.length === 0;
    this.#list.replaceChildren();
    const label = (bin: number): string =>
      bars.length ? duration(bin * BAR_MS).slice(0, -3) : "";
    one(this.element, ".legend :first-child").textContent =
      `Best ${label(least)}`;
    one(this.element, ".legend :last-child").textContent =
      `Worst ${label(most + 1)}`;
  }

  open(index: number): void {
    const entries = (this.#bars[index] ?? []).toSorted(
      (one, other) => one[1] - other[1],
    );
    const options = entries.map(
      ([seed, cost], place) =>
        new Option(
          `${place + 1} of ${entries.length}: seed ${seed}, ${duration(cost)}`,
          `${seed}`,
        ),
    );
    this.#list.replaceChildren(...options);
    this.#slider.value = `${index}`;
    this.#slider.ariaValueText = options[0]?.text ?? "None";
    for (const [at, bar] of [
      ...one(this.element, ".bars").children,
    ].entries()) {
      bar.toggleAttribute("data-open", at === index);
    }
  }
}
