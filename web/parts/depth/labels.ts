// Finds where each depth's number can stand on the depth screen.

import { HEIGHT, WIDTH } from "../shared/agi/room.ts";

/** The middle of the largest square that has only one priority. */
export interface Patch {
  x: number;
  y: number;
  side: number;
}

/** The top rows are left to the picture's own tags. */
const FIRST_ROW = 22;

/** By priority. `priorities` has a byte for each pixel. */
export function largestPatches(priorities: Uint8Array): Patch[] {
  const patches: Patch[] = [];
  /** For each pixel, the side of the largest such square of which it is the bottom right corner. */
  const sides = new Uint8Array(WIDTH * HEIGHT);
  const sideAt = (index: number, priority: number): number =>
    priorities[index] === priority ? (sides[index] ?? 0) : 0;

  for (let y = FIRST_ROW; y < HEIGHT; y++) {
    for (let x = 1; x < WIDTH; x++) {
      const index = y * WIDTH + x;
      const priority = priorities[index] ?? 0;
      const left = sideAt(index - 1, priority);
      const above = sideAt(index - WIDTH, priority);
      const corner = sideAt(index - WIDTH - 1, priority);
      const side = 1 + Math.min(left, above, corner);
      sides[index] = side;
      if (side > (patches[priority]?.side ?? 0))
        patches[priority] = { x: x + 1 - side / 2, y: y + 1 - side / 2, side };
    }
  }
  return patches;
}
