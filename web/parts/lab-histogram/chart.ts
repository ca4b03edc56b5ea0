// The histogram's bars and axes, and where a time lies on them.

import type { Bar } from "#lab";
import { setProperty } from "../../common/dom.ts";
import { range } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";

const MINUTE = 60_000;
/** No axis has more numbers than this. */
const MOST_TICKS = 10;
const MOST_LEVELS = 3;

/** The smallest of 1, 2, 5, 10, 20 and so on that cuts `span` into no more than `most` pieces. */
function roundStep(span: number, most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, span / most)));
  const steps = [1, 2, 5].map((digit) => digit * power);
  return steps.find((step) => span / step <= most) ?? 10 * power;
}

export class Chart {
  /** The whole minutes at the two ends of the axis of time. */
  readonly #first: number;
  readonly #last: number;
  readonly #tallest: number;

  /** There is at least one bar. */
  constructor(readonly bars: Bar[]) {
    this.#first = Math.floor((bars[0]?.from ?? 0) / MINUTE);
    this.#last = Math.ceil((bars.at(-1)?.to ?? 0) / MINUTE);
    this.#tallest = Math.max(1, ...bars.map(({ count }) => count));
  }

  /** How far along the axis a time is, from 0 to 1. */
  shareAt(time: number): number {
    const share = (time / MINUTE - this.#first) / (this.#last - this.#first);
    return Math.min(1, Math.max(0, share));
  }

  /** The index of the bar that is nearest to a place on the axis. */
  nearest(share: number): number {
    const distances = this.bars.map(({ from, to }) =>
      Math.abs(this.shareAt((from + to) / 2) - share),
    );
    return distances.indexOf(Math.min(...distances));
  }

  elements(): HTMLElement[] {
    return [
      ...this.#levels(),
      ...this.#ticks(),
      ...this.bars.map((bar) => this.#bar(bar)),
    ];
  }

  #bar({ from, to, count }: Bar): HTMLElement {
    const left = this.shareAt(from);
    const shares = {
      across: left,
      wide: this.shareAt(to) - left,
      up: count / this.#tallest,
    };
    return mark("bin", "", shares);
  }

  #ticks(): HTMLElement[] {
    const span = this.#last - this.#first;
    const step = roundStep(span, MOST_TICKS);
    return range(Math.max(0, Math.floor(span / step) + 1)).map((index) => {
      const minute = this.#first + index * step;
      return mark("tick", String(minute), {
        across: this.shareAt(minute * MINUTE),
      });
    });
  }

  #levels(): HTMLElement[] {
    const step = roundStep(this.#tallest, MOST_LEVELS + 1);
    return range(Math.floor(this.#tallest / step) + 1).map((index) => {
      const count = index * step;
      return mark("level", withCommas(count), { up: count / this.#tallest });
    });
  }
}

/** `shares` are custom properties, by which the style sheet places it. */
function mark(
  kind: string,
  text: string,
  shares: Record<string, number>,
): HTMLElement {
  const element = document.createElement("span");
  element.className = kind;
  element.textContent = text;
  for (const [name, share] of Object.entries(shares))
    setProperty(element, `--${name}`, share);
  return element;
}
