// The frame of a chart against games: its axes, their numbers and their names.
// What is plotted goes in an SVG of 100 by 100, which is stretched to fit. The words are not.

import { one, setAttribute, setProperty } from "../../../common/dom.ts";
import { html, type Markup, range } from "../../../common/html.ts";
import { withCommas } from "../../../common/words.ts";
import { rounded } from "./beads.ts";

const SIZE = 100;
/** An axis has at most so many steps. */
const MOST_STEPS = 5;
const LEAST_STEP_ROUNDED = 5000;

export interface Axis {
  least: number;
  most: number;
  /** From one of its numbers to the next. */
  step: number;
}

export interface Point {
  games: number;
  height: number;
}

/** 1, 2, 5, 10 and so on: the least that crosses `span` in few enough steps. */
function stepFor(span: number): number {
  for (let tens = 1; ; tens *= 10) {
    const steps = [tens, 2 * tens, 5 * tens];
    const step = steps.find((each) => span <= each * MOST_STEPS);
    if (step) return step;
  }
}

/** It ends exactly there. */
export function axisTo(most: number): Axis {
  return { least: 0, most, step: stepFor(most) };
}

/** It takes in both, and ends on round numbers. */
export function axisAround(lowest: number, highest: number): Axis {
  const step = stepFor(highest - lowest);
  const least = step * Math.floor(lowest / step);
  return { least, most: step * Math.ceil(highest / step), step };
}

/** `upright` names the axis that is not the games'. `over` lies on top of the plot. */
export function chartMarkup(
  upright: string,
  plotted: Markup,
  over?: Markup,
): Markup {
  return html`
    <div class="chart" part="chart" role="img" aria-label="${upright}, game by game">
      <span class="upright-name">${upright}</span>
      <div class="upright"></div>
      <div class="plot" part="plot">
        <svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none">
          <path class="grid"/>
          ${plotted}
          <path class="axes"/>
        </svg>
        ${over}
      </div>
      <div class="across"></div>
      <span class="across-name">Games played</span>
    </div>`;
}

function numbersOn({ least, most, step }: Axis): number[] {
  const first = Math.ceil(least / step);
  const count = Math.floor(most / step) - first + 1;
  return range(count).map((index) => (first + index) * step);
}

function shareOf({ least, most }: Axis, number: number): number {
  return (number - least) / (most - least);
}

/** Such as “5,000”, or “200k” where there would be no room for that. */
function short(number: number, { step }: Axis): string {
  return step < LEAST_STEP_ROUNDED ? withCommas(number) : rounded(number);
}

function label(place: Element, axis: Axis, unit: string): void {
  const labels = numbersOn(axis).map((number) => {
    const element = document.createElement("span");
    element.textContent = short(number || 0, axis).replace("-", "−") + unit;
    setProperty(element, "--at", shareOf(axis, number));
    return element;
  });
  place.replaceChildren(...labels);
}

export class Chart {
  /** Draws the axes. `unit` follows each of the upright one's numbers. */
  constructor(
    readonly root: HTMLElement,
    readonly games: Axis,
    readonly upright: Axis,
    unit = "",
  ) {
    label(one(root, ".across"), games, "");
    label(one(root, ".upright"), upright, unit);
    const rule = (number: number): string => `M${this.at(0, number)}H${SIZE}`;
    const tick = (number: number): string =>
      `M${this.at(number, upright.least)}v2.5`;
    this.draw(".grid", numbersOn(upright).map(rule).join(""));
    const ticks = numbersOn(games).map(tick).join("");
    this.draw(".axes", rule(upright.least) + ticks);
  }

  /** The two numbers of a point in a path. */
  at(games: number, height: number): string {
    const x = SIZE * shareOf(this.games, games);
    const y = SIZE * (1 - shareOf(this.upright, height));
    return `${x.toFixed(2)} ${y.toFixed(2)}`;
  }

  /** A path through them. */
  line(points: Point[]): string {
    const places = points.map(({ games, height }) => this.at(games, height));
    return places.length > 0 ? `M${places.join("L")}` : "";
  }

  draw(selector: string, path: string): void {
    setAttribute(one(this.root, `.plot ${selector}`), "d", path);
  }

  /** Puts an element that lies over the plot at a point. */
  place(element: HTMLElement, games: number, height: number): void {
    setProperty(element, "--x", shareOf(this.games, games));
    setProperty(element, "--y", shareOf(this.upright, height));
  }
}
