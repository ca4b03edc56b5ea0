// Keeps the trails' wasm module up with a machine. All of a machine's trails share one tracker.

import type { Computer } from "#computer";
import type * as TrailsModule from "#trails";
import type { Plan, Tracker, Trails } from "#trails";
import { once } from "../../common/once.ts";
import { loadWasm } from "../../common/scripts.ts";
import type { Machine } from "../../element/machine.ts";
import { type MazeOptions, Memory } from "../shared/maze/reading.ts";
import { perMachine } from "../shared/per-machine.ts";

export const loadModule = once(() => loadWasm<typeof TrailsModule>("trails"));

/** By the symbols now in force. What happened before they last moved is another program's doing. */
function planFor(machine: Machine<Computer>, { maze }: MazeOptions): Plan {
  const { host } = machine;
  const { walker, marks, runs } = maze;
  const memory = new Memory(machine);
  const { now } = host.timeline();

  function value(name: string): number {
    const found = memory.value(name);
    if (!Number.isNaN(found)) return found;
    throw new Error(
      `the program has no symbol “${name}”: the trails need it, so put it back`,
    );
  }

  return {
    since: host.symbolMoves().findLast(({ since }) => since <= now)?.since ?? 0,
    frame: value(runs.frame),
    column: value(walker.column),
    row: value(walker.row),
    state: value(runs.state),
    setsOut: Object.entries(runs.sets_out).map(([address, word]) => ({
      address: value(address),
      word: value(word),
    })),
    marks: value(marks.table),
    side: value(maze.side),
    blind: value(marks.blind),
  };
}

class Tracking {
  #tracker: Tracker | undefined;
  /** The tracker's, as text. */
  #plan = "";
  #tapesPublished = 0;

  constructor(
    readonly machine: Machine<Computer>,
    readonly module: typeof TrailsModule,
    readonly options: MazeOptions,
  ) {
    // Another file may have put the machine's tapes in another order.
    machine.events.on("loaded", () => {
      this.#tapesPublished = 0;
    });
    machine.ended.addEventListener("abort", () => this.#tracker?.free());
  }

  /** Works towards the present for a moment, and gives the trails once it is there. */
  follow(): Trails | undefined {
    const tracker = this.#trackerFor(planFor(this.machine, this.options));
    this.#publishNewTapes(tracker);
    const hasArrived = tracker.follow(this.machine.host.recording());
    return hasArrived ? tracker.trails() : undefined;
  }

  #trackerFor(plan: Plan): Tracker {
    const text = JSON.stringify(plan);
    if (this.#tracker && text === this.#plan) return this.#tracker;
    const tracker = new this.module.Tracker(plan);
    this.#tracker?.free();
    this.#tracker = tracker;
    this.#plan = text;
    this.#tapesPublished = 0;
    return tracker;
  }

  /** A recording names its tapes, and does not hold them. */
  #publishNewTapes(tracker: Tracker): void {
    for (;;) {
      const tape = this.machine.host.medium(this.#tapesPublished);
      if (!tape) return;
      tracker.publish(tape);
      this.#tapesPublished++;
    }
  }
}

export const trackingOf = perMachine(
  (
    machine: Machine<Computer>,
    module: typeof TrailsModule,
    options: MazeOptions,
  ) => new Tracking(machine, module, options),
);
