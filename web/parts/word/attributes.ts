// What an author may say of a word.

import type { Attributes } from "../../element/machine.ts";

export const BITS = 18;
const ONES = 2 ** BITS - 1;
const LARGEST = 2 ** (BITS - 1) - 1;

export type Options = Attributes<"of" | "value" | "only" | "readonly">;
export type WordAttributes = Options["attributes"];

/** A free word's first contents: in octal, or with a sign in decimal. */
export function valueIn({ of, value }: WordAttributes): number {
  if (!value) return 0;
  if (of)
    throw new Error(
      "a word has either a place or a value of its own: leave out of, or value",
    );
  if (/^[0-7]{1,6}$/.test(value)) return Number.parseInt(value, 8);
  const [, sign, digits] = value.match(/^([-+−])(\d+)$/) ?? [];
  const magnitude = Number(digits);
  if (magnitude <= LARGEST) return sign === "+" ? magnitude : ONES - magnitude;
  throw new Error(
    `value="${value}" is no word: write up to six octal digits, or a decimal number with its sign, from -${LARGEST} to +${LARGEST}`,
  );
}
