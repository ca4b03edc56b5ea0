// Times and counts, as the lab writes them.

import { withCommas } from "../../../common/words.ts";

/** Such as “20:57.29”. */
export function duration(milliseconds: number): string {
  const hundredths = Math.floor(Math.max(0, milliseconds) / 10);
  const minutes = Math.floor(hundredths / 6000);
  const seconds = (hundredths % 6000) / 100;
  return `${minutes}:${seconds.toFixed(2).padStart(5, "0")}`;
}

export function capitalised(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}`;
}

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: "st",
  two: "nd",
  few: "rd",
};

/** Such as “1,022nd”. */
export function ordinal(rank: number): string {
  const kind = new Intl.PluralRules("en", { type: "ordinal" }).select(rank);
  return withCommas(rank) + (ENDINGS[kind] ?? "th");
}
