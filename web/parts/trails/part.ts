// A walker's first run through a maze, beside his latest.

import type { Computer } from "#computer";
import type { Run, Trails } from "#trails";
import { all, one, setAttribute, setText } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import { sentence } from "../../common/words.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { catchingUp, onceSeen } from "../shared/catching-up.ts";
import {
  at,
  mazeMarkup,
  setPath,
  showMaze,
  VIEW_BOX,
} from "../shared/maze/drawing.ts";
import {
  type Maze,
  type MazeOptions,
  Memory,
  readMaze,
} from "../shared/maze/reading.ts";
import { reserved } from "../shared/reserved.ts";
import { lineOf } from "./line.ts";
import { loadModule, trackingOf } from "./tracking.ts";
import {
  comparison,
  countOf,
  LONGEST_COMPARISON,
  noteOn,
  titleOf,
} from "./words.ts";

/** While it plays, the machine is looked at once in so many of its own microseconds. */
const TIME_A_LOOK = 100_000;
const START = "m-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0";

const panel = (isFirst: boolean): Markup => html`
  <div class="run" part="run">
    <p class="heading"><span class="title">${titleOf(undefined, isFirst)}</span> <b class="count" part="count"></b></p>
    <svg viewBox="${VIEW_BOX}" role="img" aria-label="The maze">
      <path class="start"/>
      <path class="detours" part="blind"/>
      <path class="way" part="path"/>
      ${mazeMarkup()}
    </svg>
    <p class="note"></p>
  </div>`;

/** The goals are shown whole, as they were when each run began, but for one that he stands on. */
function mazeDuring(maze: Maze, run: Run | undefined): Maze {
  const goals = maze.goals.map(({ column, row }) => {
    const isEaten = column === run?.end.column && row === run.end.row;
    return { column, row, isEaten };
  });
  const last = run?.steps.at(-1);
  const across = last ? last.to.column - last.from.column : 1;
  const down = last ? last.to.row - last.from.row : 0;
  const heading = Math.round(Math.atan2(down, across) / (Math.PI / 2));
  return { ...maze, goals, walker: run && { ...run.end, heading } };
}

function drawRun(svg: Element, maze: Maze | undefined, run?: Run): void {
  showMaze(svg, maze && mazeDuring(maze, run));
  if (!maze) return;
  const steps = run?.steps ?? [];
  const useful = steps.filter(({ isBlind }) => !isBlind);
  setPath(svg, ".start", run ? [`M${at(maze, run.start)}${START}`] : []);
  setPath(svg, ".way", lineOf(maze, useful));
  // The way lies over all of this but the blind alleys.
  const hasDetours = useful.length < steps.length;
  setPath(svg, ".detours", hasDetours ? lineOf(maze, steps) : []);
}

class View {
  readonly #memory: Memory;
  #shown = "";

  constructor(
    readonly root: HTMLElement,
    machine: Machine<Computer>,
    readonly options: MazeOptions,
  ) {
    this.#memory = new Memory(machine);
  }

  show(trails: Trails): void {
    const maze = readMaze(this.#memory, this.options.maze);
    this.say(maze ? comparison(trails) : "There is no maze in memory.");
    const summary = JSON.stringify([trails, maze?.walls, maze?.goals]);
    if (summary === this.#shown) return;
    this.#shown = summary;

    for (const [index, panel] of all(this.root, ".run").entries()) {
      const isFirst = index === 0;
      const run = maze && (isFirst ? trails.first : trails.latest);
      const title = titleOf(run, isFirst);
      const svg = one(panel, "svg");
      setText(one(panel, ".title"), title);
      setText(one(panel, ".count"), countOf(run));
      setText(one(panel, ".note"), noteOn(run, this.#stateOf(run)));
      setAttribute(svg, "aria-label", `${title}: his trail through the maze`);
      panel.toggleAttribute("data-unrun", !run);
      drawRun(svg, maze, run);
    }
  }

  say(words: string): void {
    setText(one(this.root, ".reserved p"), words);
  }

  #stateOf(run: Run | undefined): string | undefined {
    const states = Object.entries(this.options.maze.runs.states);
    return states.find(
      ([name]) => this.#memory.value(name) === run?.state,
    )?.[1];
  }
}

async function follow(view: View, machine: Machine<Computer>): Promise<void> {
  const { root, options } = view;
  const { host, events, player } = machine;
  const module = await loadModule();
  if (machine.ended.aborted) return;
  const tracking = trackingOf(machine, module, options);

  const catchUp = catchingUp(root, machine, () => {
    try {
      const trails = tracking.follow();
      if (trails) view.show(trails);
      return trails !== undefined;
    } catch (problem) {
      view.say(sentence(problem));
      return true;
    }
  });
  let lookedAt = Number.NaN;
  events.on("paused", catchUp);
  events.draw(root, () => {
    const { now } = host.timeline();
    const isSoon = now > lookedAt && now < lookedAt + TIME_A_LOOK;
    if (isSoon && player.isPlaying) return;
    lookedAt = now;
    catchUp();
  });
}

export const part: Part<Computer, MazeOptions> = {
  isLive: true,
  markup: () => html`
    <div class="maze trails">
      <div class="runs">${panel(true)}${panel(false)}</div>
      <ul class="key" part="key">
        <li><svg viewBox="-60 -30 120 60" aria-hidden="true"><path class="way" d="M-50 0H50"/></svg>Path</li>
        <li><svg viewBox="-60 -30 120 60" aria-hidden="true"><path class="detours" d="M-50-17H34a17 17 0 0 1 0 34H-50"/></svg>Blind alley, and back</li>
      </ul>
      ${reserved(LONGEST_COMPARISON, html`Retracing his steps…`)}
    </div>`,

  connect(root, machine, options) {
    const view = new View(root, machine, options);
    return onceSeen(root, machine, () => follow(view, machine));
  },
};
