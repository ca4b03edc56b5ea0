// Beads: their colours, and how many a game adds or takes away.

import type { Sight } from "#menace";
import { withCommas } from "../../../common/words.ts";
import { FIRST_PLAYER, type Side } from "./events.ts";

export interface Colour {
  name: string;
  paint: string;
  /** For the number that is written on it. */
  ink: string;
}

const GOLD: Colour = { name: "gold", paint: "#e6bc2b", ink: "#000" };

/** Each has the number of the square that it stands for, on a box's label. */
export const COLOURS: Colour[] = [
  GOLD,
  { name: "white", paint: "#ffffff", ink: "#000" },
  { name: "lilac", paint: "#b993e6", ink: "#000" },
  { name: "silver", paint: "#aeb6bd", ink: "#000" },
  { name: "green", paint: "#4dba5f", ink: "#000" },
  { name: "pink", paint: "#ffa3c4", ink: "#000" },
  { name: "red", paint: "#c92a2a", ink: "#fff" },
  { name: "amber", paint: "#ee8420", ink: "#000" },
  { name: "black", paint: "#26262b", ink: "#fff" },
];

export function colourOf(number = 0): Colour {
  return COLOURS[number] ?? GOLD;
}

/** Such as “an amber bead”. */
export function aBead(colour?: number): string {
  const { name } = colourOf(colour);
  return `${/^[aeiou]/.test(name) ? "an" : "a"} ${name} bead`;
}

export function total(counts: number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Such as “1 game”, or “1,720 beads”. */
export function some(count: number, thing: string): string {
  return `${withCommas(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** Such as “25k” or “1.2M”, for where there is little room. */
export function rounded(count: number): string {
  return count.toLocaleString("en", { notation: "compact" }).replace("K", "k");
}

/** It has at most five characters. */
export function briefly(count: number): string {
  return count < 10_000 ? withCommas(count) : rounded(count);
}

/** What a game has put into each box that one side used. A forfeit is below 0. */
export function rewardOf({ outcome, rules }: Sight, side: Side): number {
  const [forWin = 0, forDraw = 0, forDefeat = 0] = rules.rewards;
  if (!outcome || outcome === "draw") return forDraw;
  // An outcome is the first player's.
  const hasWon = (outcome === "win") === (side === FIRST_PLAYER);
  return hasWon ? forWin : -forDefeat;
}
