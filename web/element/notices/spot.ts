// Finds the best spot for a notice: near its cause, and over as little as can be.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something that a notice had better not cover. A cost of 1 is worth going `REACH` pixels to avoid. */
export interface Obstacle {
  box: Box;
  cost: number;
}

export interface Surroundings {
  cause: Box;
  /** The notice stays within this. */
  bounds: Box;
  obstacles: Obstacle[];
}

/** In pixels. */
const REACH = 100;
const STEP = 8;
export const CLEARANCE = 6;
/** Other things being equal, it stands under its cause, and in line with it. */
const COST_OF_ABOVE = 0.2;
const COST_OF_ASKEW = 0.2;

/** How far two stretches of a line overlap. It is negative for the gap between them. */
function shared(
  from: number,
  length: number,
  start: number,
  span: number,
): number {
  return Math.min(from + length, start + span) - Math.max(from, start);
}

/** Across, and down. */
function overlap(one: Box, other: Box): [number, number] {
  return [
    shared(one.x, one.width, other.x, other.width),
    shared(one.y, one.height, other.y, other.height),
  ];
}

export function meets(one: Box, other: Box): boolean {
  return overlap(one, other).every((length) => length > 0);
}

/** From 0 to 1: how much of the smaller of the two is covered. */
function coverage(spot: Box, other: Box): number {
  const [across, down] = overlap(spot, other);
  if (across <= 0 || down <= 0) return 0;
  const least = Math.min(spot.width * spot.height, other.width * other.height);
  return (across * down) / least;
}

function costOf(spot: Box, { cause, obstacles }: Surroundings): number {
  const gaps = overlap(spot, cause).map((length) => Math.min(0, length));
  const askew = spot.x + spot.width / 2 - cause.x - cause.width / 2;
  let cost = (Math.hypot(...gaps) + COST_OF_ASKEW * Math.abs(askew)) / REACH;
  if (spot.y < cause.y) cost += COST_OF_ABOVE;
  for (const obstacle of obstacles)
    cost += obstacle.cost * coverage(spot, obstacle.box);
  return cost;
}

/** Where the top left corner of something of this size should go. */
export function bestSpot(size: Box, surroundings: Surroundings): Box {
  const { bounds } = surroundings;
  const width = size.width + 2 * CLEARANCE;
  const height = size.height + 2 * CLEARANCE;
  const lastX = bounds.x + Math.max(0, bounds.width - width);
  const lastY = bounds.y + Math.max(0, bounds.height - height);

  let best = { x: bounds.x, y: bounds.y, cost: Number.POSITIVE_INFINITY };
  for (let y = lastY; y >= bounds.y; y -= STEP) {
    for (let x = lastX; x >= bounds.x; x -= STEP) {
      const cost = costOf({ x, y, width, height }, surroundings);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return new DOMRect(best.x + CLEARANCE, best.y + CLEARANCE);
}
