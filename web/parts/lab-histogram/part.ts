// How long every scattering takes, in bars. A touch or an arrow key starts the quickest game in one.
// It has the attribute `data-found` once it has bars, for a look to go by.

import type { Bar } from "#lab";
import { one, setProperty, setText } from "../../common/dom.ts";
import { withCommas } from "../../common/words.ts";
import type { Events } from "../../element/events.ts";
import type { Part } from "../../element/machine.ts";
import { enableWhenOpened } from "../shared/lab/controls.ts";
import type { Findings } from "../shared/lab/events.ts";
import { duration, ordinal } from "../shared/lab/words.ts";
import { Chart } from "./chart.ts";
import markup from "./markup.html";

/** Past the middle, so that on a phone a flag that points left stops short of the best's line. */
const FLIPS_AT = 0.55;

function sentenceOf({ bars, publishedRank, isFinal }: Findings): string {
  const total = bars.reduce((sum, { count }) => sum + count, 0);
  const found = `The things can land in ${withCommas(total)} ways`;
  if (!isFinal) return `${found}, so far.`;
  const published = publishedRank
    ? ` The published run's ranks ${ordinal(publishedRank)}.`
    : "";
  return `${found}.${published} Touch a bar to play one.`;
}

class Histogram {
  #chart: Chart | undefined;
  /** Of the start that is shown, once it has been solved. */
  #cost: number | undefined;
  #seed: number | undefined;
  /** It lies unseen over the bars, and has a stop for each. */
  readonly #slider: HTMLInputElement;

  constructor(
    readonly root: HTMLElement,
    readonly events: Events,
  ) {
    this.#slider = one(root, "input");
    this.#slider.addEventListener("change", () =>
      this.#choose(this.#slider.valueAsNumber),
    );
    one(root, ".plot").addEventListener("click", (click) => this.#touch(click));
    events.follow("labFound", (findings) => this.#show(findings));
    events.follow("labBeginning", (beginning) => {
      this.#seed = beginning?.seed;
    });
    events.follow("labPlan", (plan) => {
      this.#cost = plan?.route.cost;
      this.#markStart();
    });
  }

  #show(findings: Findings | undefined): void {
    const { root } = this;
    const best = findings?.bars[0];
    root.toggleAttribute("data-found", best !== undefined);
    this.#slider.disabled = !findings?.isFinal;
    this.#chart = best && new Chart(findings.bars);
    one(root, ".marks").replaceChildren(...(this.#chart?.elements() ?? []));
    setText(one(root, ".steady span"), best ? sentenceOf(findings) : "");
    if (!best) return;

    const name = findings.isFinal ? "Best" : "Best so far";
    this.#plant(".best", `${name} ${duration(best.cost)}`, best.cost);
    this.#slider.max = String(findings.bars.length - 1);
    this.#markStart();
  }

  #plant(selector: string, words: string, time: number): void {
    const flag = one(this.root, selector);
    const share = this.#chart?.shareAt(time) ?? 0;
    setText(flag, words);
    setProperty(flag, "--across", share);
    flag.toggleAttribute("data-flipped", share > FLIPS_AT);
  }

  #markStart(): void {
    const [chart, cost] = [this.#chart, this.#cost];
    const isBest = cost === chart?.bars[0]?.cost;
    one(this.root, ".start").hidden = cost === undefined || isBest;
    if (!chart || cost === undefined) return;
    this.#plant(".start", `This start ${duration(cost)}`, cost);
    // Solving a bar's seed may shorten its route, which must not send the arrow keys backwards.
    const wasChosen =
      this.#barAt(this.#slider.valueAsNumber)?.seed === this.#seed;
    if (!wasChosen) this.#point(chart.nearest(chart.shareAt(cost)));
  }

  #barAt(index: number): Bar | undefined {
    return this.#chart?.bars[index];
  }

  #point(index: number): void {
    const bar = this.#barAt(index);
    if (!bar) return;
    this.#slider.valueAsNumber = index;
    this.#slider.ariaValueText = `${withCommas(bar.count)} from ${duration(bar.from)} to ${duration(bar.to)}`;
  }

  #touch({ clientX, target }: MouseEvent): void {
    if (!this.#chart || this.#slider.disabled) return;
    const { left, width } = one(this.root, ".plot").getBoundingClientRect();
    const isOnBest = (target as Element).matches(".best");
    this.#choose(isOnBest ? 0 : this.#chart.nearest((clientX - left) / width));
  }

  #choose(index: number): void {
    const bar = this.#barAt(index);
    this.#point(index);
    if (bar)
      this.events.emit("labRequest", {
        do: "show-seed",
        seed: String(bar.seed),
      });
  }
}

export const part: Part = {
  markup,

  connect(root, { events }) {
    enableWhenOpened(root, events);
    one(root, "button").addEventListener("click", () =>
      events.emit("labRequest", { do: "search" }),
    );
    new Histogram(root, events);
  },
};
