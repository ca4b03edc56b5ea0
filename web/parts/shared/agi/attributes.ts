// Numbers in a figure's attributes.

import { wholeNumber } from "../whole-number.ts";

/** Where a slider begins, from 0 to 100. */
export function startingPoint(attribute: string | undefined): number {
  return wholeNumber("at", attribute, { least: 0, most: 100 }) ?? 50;
}
