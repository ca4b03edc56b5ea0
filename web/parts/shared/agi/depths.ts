// The depths that a room's pixels may have, and what they mean for the player.

import type { Baseline } from "#agi";
import { range } from "../../../common/html.ts";
import { FARTHEST, NEAREST } from "./room.ts";
import { steadyCaption } from "./steady.ts";

/** From the back to the front. */
export const DEPTHS = range(NEAREST - FARTHEST + 1).map(
  (step) => FARTHEST + step,
);

export function describeDepth(
  ego: Pick<Baseline, "depth"> | undefined,
): string {
  if (!ego) return "Whatever has the higher number is drawn in front.";
  return `The player is at depth ${ego.depth}. Whatever has a higher number is drawn in front.`;
}

export const DEPTH_CAPTION = steadyCaption(describeDepth({ depth: NEAREST }));
