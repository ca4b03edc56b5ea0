// Every assignment's time, in bars. A bar that is opened lists its assignments in a menu.

import type { Entry } from "#lab";
import { all, one } from "../../common/dom.ts";
import { range } from "../../common/html.ts";
import { duration } from "../shared/lab/words.ts";

/** How wide a stretch of times one bar holds. */
const BAR_MS = 10_000;

function binOf({ cost }: Entry): number {
  return Math.floor(cost / BAR_MS);
}

/** The time at which a bin begins, such as “19:50”. */
function labelOf(bin: number): string {
  return duration(bin * BAR_MS).replace(/\.00$/, "");
}

/** `share` is of the tallest. Even one assignment makes a bar that can be seen. */
function barElement(share: number): HTMLElement {
  const element = document.createElement("i");
  element.style.height = share > 0 ? `max(3px, ${100 * share}%)` : "0";
  return element;
}

export class Histogram {
  /** The assignments in each bar, from the quickest bar to the slowest. */
  #bars: Entry[][] = [];
  /** It lies unseen over the bars, so a click, a drag or an arrow key chooses one. */
  readonly #slider: HTMLInputElement;
  readonly #menu: HTMLSelectElement;

  constructor(
    readonly root: HTMLElement,
    choose: (seed: string) => void,
  ) {
    this.#slider = one(root, "[name=bar]");
    this.#menu = one(root, "[name=assignment]");
    const chooseFromMenu = (): void => {
      if (this.#menu.value) choose(this.#menu.value);
    };
    this.#slider.addEventListener("input", () =>
      this.open(this.#slider.valueAsNumber),
    );
    this.#slider.addEventListener("change", chooseFromMenu);
    this.#menu.addEventListener("change", chooseFromMenu);
  }

  show(entries: Entry[]): void {
    if (entries.length === 0) return;
    const bins = entries.map(binOf);
    const first = Math.min(...bins);
    const last = Math.max(...bins);
    this.#bars = range(last - first + 1).map(() => []);
    for (const entry of entries) this.#bars[binOf(entry) - first]?.push(entry);

    const tallest = Math.max(...this.#bars.map((bar) => bar.length));
    const elements = this.#bars.map((bar) => barElement(bar.length / tallest));
    one(this.root, ".bars").replaceChildren(...elements);
    one(this.root, ".legend :first-child").textContent =
      `Best ${labelOf(first)}`;
    one(this.root, ".legend :last-child").textContent =
      `Worst ${labelOf(last + 1)}`;
    this.#slider.max = String(elements.length - 1);
    this.#slider.disabled = false;
    this.#menu.replaceChildren();
  }

  open(index: number): void {
    const entries = (this.#bars[index] ?? []).toSorted(
      (a, b) => a.cost - b.cost,
    );
    const options = entries.map(({ seed, cost }, place) => {
      const text = `${place + 1} of ${entries.length}: seed ${seed}, ${duration(cost)}`;
      return new Option(text, String(seed));
    });
    this.#menu.replaceChildren(...options);
    this.#slider.valueAsNumber = index;
    this.#slider.ariaValueText = options[0]?.text ?? "None";
    for (const [at, bar] of all(this.root, ".bars i").entries()) {
      bar.toggleAttribute("data-open", at === index);
    }
  }
}
