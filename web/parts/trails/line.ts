// A trail as one line. It keeps to the right, so that the way in and the way back are both seen.

import type { Step } from "#trails";
import { type Point, pointOf } from "../shared/maze/drawing.ts";
import type { Maze } from "../shared/maze/reading.ts";

/** From the middle of a passage. */
const OFFSET = 17;
/** A bend begins so far before its corner. */
const BEND = 22;

/** Of length 1. */
function directionOf({ from, to }: Step): Point {
  return {
    x: Math.sign(to.column - from.column),
    y: Math.sign(to.row - from.row),
  };
}

function rightOf({ x, y }: Point): Point {
  return { x: -y, y: x };
}

function moved(point: Point, direction: Point, distance: number): Point {
  return {
    x: point.x + direction.x * distance,
    y: point.y + direction.y * distance,
  };
}

function at({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** Through the box at `middle`, coming in one direction and leaving in another. */
function turn(middle: Point, coming: Point, leaving: Point): string {
  const inLane = moved(middle, rightOf(coming), OFFSET);
  const likeness = coming.x * leaving.x + coming.y * leaving.y;
  if (likeness > 0) return "";
  if (likeness < 0) {
    const outLane = moved(middle, rightOf(leaving), OFFSET);
    return `L${at(inLane)}A${OFFSET} ${OFFSET} 0 0 0 ${at(outLane)}`;
  }
  const corner = moved(inLane, rightOf(leaving), OFFSET);
  const before = moved(corner, coming, -BEND);
  const after = moved(corner, leaving, BEND);
  return `L${at(before)}Q${at(corner)} ${at(after)}`;
}

function follows(step?: Step, next?: Step): boolean {
  if (!step || !next) return false;
  return step.to.column === next.from.column && step.to.row === next.from.row;
}

/** The pieces of an SVG path, one for each step. */
export function lineOf(maze: Maze, steps: Step[]): string[] {
  return steps.map((step, index) => {
    const direction = directionOf(step);
    const inLane = (point: Point): string =>
      at(moved(point, rightOf(direction), OFFSET));
    const middle = pointOf(maze, step.to);
    const next = steps[index + 1];
    const opening = follows(steps[index - 1], step)
      ? ""
      : `M${inLane(pointOf(maze, step.from))}`;
    return next && follows(step, next)
      ? opening + turn(middle, direction, directionOf(next))
      : `${opening}L${inLane(middle)}`;
  });
}
