// What each mark looks like: a ring, a thread through the opening, or a cross.

import { html, type Markup } from "../../common/html.ts";
import { at, setPath, sidesOf } from "../shared/maze/drawing.ts";
import type { Mark, Maze, Place } from "../shared/maze/reading.ts";

const RING = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const CROSS = "m-11-11l22 22m0-22l-22 22";

export const LAYERS: Record<Mark, Markup> = {
  untried: html`<path class="untried" part="untried"/>`,
  path: html`<path class="halo"/><path class="path" part="path"/>`,
  blind: html`<path class="shut"/><path class="blind" part="blind"/>`,
};

/** For the key. */
export const SAMPLES: Record<Mark, Markup> = {
  untried: html`<path class="untried" d="M0 0${RING}" transform="scale(1.7)"/>`,
  path: html`<path class="path" d="M-17 0h34" transform="scale(1.7)"/>`,
  blind: html`<path class="blind" d="M0 0${CROSS}" transform="scale(1.5)"/>`,
};

/** The boxes that have no way in or out but blind ones. */
function shutBoxes({ openings, xs }: Maze): Place[] {
  const nameOf = ({ column, row }: Place): string => `${column} ${row}`;
  const isInside = (index: number): boolean => index > 0 && index < xs.length;
  const boxes = new Map<string, Place>();
  const blind = openings.filter(({ mark }) => mark === "blind");
  const others = openings.filter(({ mark }) => mark !== "blind");
  for (const box of blind.flatMap(sidesOf)) boxes.set(nameOf(box), box);
  for (const box of others.flatMap(sidesOf)) boxes.delete(nameOf(box));
  return [...boxes.values()].filter(
    ({ column, row }) => isInside(column) && isInside(row),
  );
}

function floorOf(maze: Maze, { column, row }: Place): string {
  const corners = [
    { column: column - 1, row: row - 1 },
    { column: column + 1, row: row - 1 },
    { column: column + 1, row: row + 1 },
    { column: column - 1, row: row + 1 },
  ];
  return `M${corners.map((corner) => at(maze, corner)).join("L")}z`;
}

function threadThrough(maze: Maze, opening: Place): string {
  const [one, other] = sidesOf(opening);
  return `M${at(maze, one)}L${at(maze, other)}`;
}

/** `svg` has a layer for each of `marks`. */
export function drawMarks(svg: Element, maze: Maze, marks: Mark[]): void {
  for (const mark of marks) {
    const openings = maze.openings.filter((each) => each.mark === mark);
    const stamps = (shape: string): string[] =>
      openings.map((opening) => `M${at(maze, opening)}${shape}`);
    if (mark === "untried") {
      setPath(svg, ".untried", stamps(RING));
    } else if (mark === "blind") {
      const floors = shutBoxes(maze).map((box) => floorOf(maze, box));
      setPath(svg, ".shut", floors);
      setPath(svg, ".blind", stamps(CROSS));
    } else {
      const thread = openings.map((opening) => threadThrough(maze, opening));
      setPath(svg, ".halo", thread);
      setPath(svg, ".path", thread);
    }
  }
}
