// A maze in SVG. The picture is the scope's whole canvas, so that it can also be laid over that.

import { one, setAttribute } from "../../../common/dom.ts";
import { html, type Markup } from "../../../common/html.ts";
import type { Maze, Place } from "./reading.ts";

/** The canvas is 1,000 wide, and the scope plots on the middle 92% of it. */
const PLOTTED = 460;
export const VIEW_BOX = "-500 -500 1000 1000";

/** A wedge, with two holes in it. */
const WEDGE =
  "m-29 21h58v-24l-14-19l-44 19zm12-11a5 5 0 1 0 0-.01zm24-4a7 7 0 1 0 0-.01z";
const CRUMBS = "m-30 27h0m13 7h0m-16-20h0";
const MOUSE = html`
  <path class="tail" d="M-20 0q-12-9-17 0t-13 2"/>
  <path d="M33 0Q16-15-6-16q-19 0-19 16t19 16Q16 15 33 0z"/>
  <circle cx="9" cy="-15" r="8"/>
  <circle cx="9" cy="15" r="8"/>`;

export interface Point {
  x: number;
  y: number;
}

/** A place that is outside the maze is put just beyond its edge. */
export function pointOf({ xs, ys }: Maze, { column, row }: Place): Point {
  const along = (ruling: number[], index: number): number =>
    Math.round(10 * PLOTTED * (ruling[index] ?? 1.06 * Math.sign(index))) / 10;
  return { x: along(xs, column), y: along(ys, row) };
}

/** The two numbers of a point in a path. */
export function at(maze: Maze, place: Place): string {
  const { x, y } = pointOf(maze, place);
  return `${x} ${y}`;
}

/** The boxes on either side of a wall or an opening. */
export function sidesOf({ column, row }: Place): [Place, Place] {
  const across = column % 2 === 0 ? 1 : 0;
  const down = 1 - across;
  return [
    { column: column - across, row: row - down },
    { column: column + across, row: row + down },
  ];
}

export function setPath(
  root: Element,
  selector: string,
  pieces: string[],
): void {
  setAttribute(one(root, selector), "d", pieces.join(""));
}

/** The walls, the goals and the walker, to go in an `<svg>`. `showMaze` places them. */
export function mazeMarkup(): Markup {
  return html`
    <g class="scenery">
      <path class="walls" part="walls"/>
      <path class="goals"/>
      <path class="crumbs"/>
      <g class="walker" display="none">${MOUSE}</g>
    </g>`;
}

function wallOf(maze: Maze, { column, row }: Place): string {
  const down = row % 2;
  const across = 1 - down;
  const from = { column: column - across, row: row - down };
  const to = { column: column + across, row: row + down };
  return `M${at(maze, from)}L${at(maze, to)}`;
}

/** With no maze, it is left blank. */
export function showMaze(svg: Element, maze: Maze | undefined): void {
  setAttribute(svg, "visibility", maze ? "visible" : "hidden");
  if (!maze) return;
  const { walls, goals, walker } = maze;
  const goalsAs = (shape: string, isEaten: boolean): string[] =>
    goals
      .filter((goal) => goal.isEaten === isEaten)
      .map((goal) => `M${at(maze, goal)}${shape}`);
  const lines = walls.map((wall) => wallOf(maze, wall));
  setPath(svg, ".walls", lines);
  setPath(svg, ".goals", goalsAs(WEDGE, false));
  setPath(svg, ".crumbs", goalsAs(CRUMBS, true));

  const mouse = one(svg, ".walker");
  setAttribute(mouse, "display", walker ? "inline" : "none");
  if (!walker) return;
  const pose = `translate(${at(maze, walker)}) rotate(${90 * walker.heading})`;
  setAttribute(mouse, "transform", pose);
}
