// The marks that a walker keeps on a maze's openings: over the scope, or on a drawing of their own.

import type { Computer } from "#computer";
import { one, setAttribute } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { chosenByName } from "../shared/choosing.ts";
import {
  mazeMarkup,
  pointOf,
  showMaze,
  VIEW_BOX,
} from "../shared/maze/drawing.ts";
import {
  type Mark,
  type Maze,
  type MazeOptions,
  readMaze,
} from "../shared/maze/reading.ts";
import { drawMarks, LAYERS, SAMPLES } from "./shapes.ts";
import { WatchedMemory } from "./watching.ts";

type Options = MazeOptions & Attributes<"only">;

const NAMES: Record<Mark, string> = {
  untried: "Untried",
  path: "Path",
  blind: "Blind alley",
};

function marksIn({ attributes }: Options): Mark[] {
  const marks = Object.keys(NAMES) as Mark[];
  return chosenByName(marks, String, attributes.only);
}

function keyTo(mark: Mark): Markup {
  return html`<li><svg viewBox="-36 -30 72 60" aria-hidden="true">${SAMPLES[mark]}</svg>${NAMES[mark]}</li>`;
}

function describe(maze: Maze | undefined, marks: Mark[]): string {
  if (!maze) return "There is no maze in memory";
  const counts = marks.map((mark) => {
    const marked = maze.openings.filter((each) => each.mark === mark);
    return `${marked.length} ${NAMES[mark].toLowerCase()}`;
  });
  return `His marks on the maze's openings: ${counts.join(", ")}`;
}

/** Keeps the marks off the scope's own picture of him. The mask is twice the drawing's size, with a hole in its middle. */
function clearRoundWalker(svg: HTMLElement, maze: Maze): void {
  const outside = { x: -1000, y: -1000 };
  const { x, y } = maze.walker ? pointOf(maze, maze.walker) : outside;
  // Every browser knows it by this name, and Chrome before 120 by no other.
  const position = `${50 - x / 10}% ${50 - y / 10}%`;
  svg.style.setProperty("-webkit-mask-position", position);
}

export const part: Part<Computer, Options> = {
  isLive: true,
  markup: (options) => html`
    <div class="maze marks">
      <svg class="drawing" part="drawing" viewBox="${VIEW_BOX}" role="img">
        ${marksIn(options).map((mark) => LAYERS[mark])}
        ${mazeMarkup()}
      </svg>
      <ul class="key" part="key">${marksIn(options).map(keyTo)}</ul>
    </div>`,

  connect(root, machine, options) {
    const svg = one(root, ".drawing");
    const marks = marksIn(options);
    let memory: WatchedMemory | undefined;
    let maze: Maze | undefined;

    function show(): void {
      memory = new WatchedMemory(machine);
      maze = readMaze(memory, options.maze);
      showMaze(svg, maze);
      setAttribute(svg, "aria-label", describe(maze, marks));
      if (!maze) return;
      drawMarks(svg, maze, marks);
      clearRoundWalker(svg, maze);
    }

    machine.events.draw(root, () => {
      if (!memory || memory.hasChanged()) show();
      const isOnScope = maze && machine.hardware.holds(options.maze.scope.when);
      root.toggleAttribute("data-off-scope", !isOnScope);
    });
  },
};
