// Attributes by which a figure chooses a few of a part's lamps, keys or switches.

import { range } from "../../common/html.ts";

function wordsOf(attribute: string): string[] {
  return [...new Set(attribute.toLowerCase().split(/[\s,]+/))];
}

/** The attribute `name` has numbers from `first` to `last`, such as `0 16` or `13-17`. */
export function chosenNumbers(
  name: string,
  attribute: string | undefined,
  { first, last, radix = 10 }: { first: number; last: number; radix?: 8 | 10 },
): number[] | undefined {
  if (!attribute) return undefined;
  const read = (digits?: string): number =>
    Number(radix === 8 ? `0o${digits}` : digits);
  const numbers = wordsOf(attribute).flatMap((word) => {
    const [, low, high = low] = word.match(/^(\d+)(?:[-–](\d+))?$/) ?? [];
    const from = read(low);
    const to = read(high);
    if (first <= from && from <= to && to <= last)
      return range(to - from + 1).map((step) => from + step);
    throw new Error(
      `there is no “${word}” to show: in ${name}, write numbers from ${first} to ${last.toString(radix)}, or a range such as ${first}-${first + 2}`,
    );
  });
  return [...new Set(numbers)];
}

/** Those of `all` that the attribute `only` names; or all of them, without it. */
export function chosenByName<Item>(
  all: Item[],
  nameOf: (item: Item) => string,
  only: string | undefined,
): Item[] {
  if (!only) return all;
  return wordsOf(only).flatMap((word) => {
    const named = all.filter((item) => nameOf(item) === word);
    if (named.length > 0) return named;
    const names = [...new Set(all.map(nameOf))];
    throw new Error(
      `there is no “${word}” to show: in only, write some of ${names.join(", ")}`,
    );
  });
}
