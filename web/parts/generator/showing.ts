// Writes the generator's numbers into its markup.

import type { RandomDraw, RandomGenerator } from "#agi";
import { all, one, setProperty, setText } from "../../common/dom.ts";
import { showBits } from "../shared/agi/bits.ts";

/** What a cell of the table says where there is room, and what it always says. */
type Cell = [wide: string, always: string];

const two = (number: number): string => `${number}`.padStart(2, "0");

/** Such as “3:40:18.02”. */
function timeOfDay(microseconds: number): string {
  const hundredths = Math.floor(microseconds / 10_000);
  const seconds = Math.floor(hundredths / 100);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours}:${two(minutes % 60)}:${two(seconds % 60)}.${two(hundredths % 100)}`;
}

const halves = ({ after }: RandomDraw): string =>
  `${after >> 8} xor ${after & 0xff}`;

const greatest = ({ least, count }: RandomDraw): number => least + count - 1;

function remainder({ least, byte, count }: RandomDraw): string {
  return `${least > 0 ? `${least} + ` : ""}${byte} mod ${count}`;
}

export function showFacts(root: HTMLElement, generator: RandomGenerator): void {
  setText(one(root, ".clock"), timeOfDay(generator.timeOfDay));
  setText(one(root, ".seed"), `${generator.seed ?? "None yet"}`);
  setText(one(root, ".state"), `${generator.state}`);
}

export function showWorking(
  root: HTMLElement,
  draw: RandomDraw,
  multiplier: number,
): void {
  const steps: [name: string, sum: string, result: number][] = [
    [
      "before",
      draw.isFromClock ? "The clock's ticks, as the seed" : "The last state",
      draw.before,
    ],
    ["after", `× ${multiplier} + 1, kept to 16 bits`, draw.after],
    ["byte", `Its two halves: ${halves(draw)}`, draw.byte],
    ["number", `In range: ${remainder(draw)}`, draw.number],
  ];
  for (const [name, sum, result] of steps) {
    const step = one(root, `.${name}`);
    setText(one(step, ".sum"), sum);
    setText(one(step, "b"), `${result}`);
    const row = step.querySelector(".bits");
    if (row) showBits(row, result);
  }

  const range = one(root, ".range");
  const count = Math.max(1, draw.count);
  setText(one(range, ":scope > :first-child"), `${draw.least}`);
  setText(one(range, ":scope > :last-child"), `${greatest(draw)}`);
  setProperty(range, "--count", count);
  setProperty(range, "--chosen", draw.byte % count);
}

function cellsOf(draw: RandomDraw, number: number, multiplier: number): Cell[] {
  return [
    ["", `${number}`],
    [`${draw.before} × ${multiplier} + 1 → `, `${draw.after}`],
    [`${halves(draw)} = `, `${draw.byte}`],
    ["", `${draw.least} to ${greatest(draw)}`],
    [`${remainder(draw)} = `, `${draw.number}`],
  ];
}

/** `first` is the number of the first of the generator's `draws`, and `chosen` that of one of them. */
export function showTable(
  root: HTMLElement,
  { draws, multiplier, isWhole }: RandomGenerator,
  first: number,
  chosen: number,
): void {
  const none = isWhole
    ? "The game has drawn no number yet."
    : "Any earlier draws were not kept.";
  setText(one(root, ".none"), draws.length > 0 ? "" : none);
  for (const [index, row] of all(root, "tbody tr").entries()) {
    const draw = draws[index];
    const texts = draw ? cellsOf(draw, first + index, multiplier).flat() : [];
    for (const [place, span] of all(row, "span").entries())
      setText(span, texts[place] ?? "");
    row.toggleAttribute("data-chosen", first + index === chosen);
  }
}
