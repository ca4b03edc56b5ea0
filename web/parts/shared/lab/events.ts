// What the speedrun lab's parts tell each other. The part `lab` has the solver and does the work:
// the others ask it with `labRequest`, and show what it says. Times are milliseconds.

import type { Cooling, Country, Drawing, Entry, Position, Route } from "#lab";

/** What a visitor can ask of the lab. A time and a seed are as they were typed. */
export type LabRequest =
  | { do: "show-time"; time: string }
  | { do: "show-seed"; seed: string }
  | { do: "show-published" }
  | { do: "watch"; fromStep: number }
  | { do: "race" }
  | { do: "search" }
  | { do: "cancel-search" }
  | { do: "anneal" };

/** What the lab has to say of the route that it shows. */
export interface Verdict {
  words: string;
  /** Tries again to load the solver, if that has failed. */
  reload?(): void;
}

/** When the game begins. */
export interface Beginning {
  seed: number;
  /** As the visitor typed it, or else the seed's first. */
  time: string;
  /** Every time of day that gives the same seed. */
  times: string[];
}

/** How the game on the screen is getting on. */
export interface Progress {
  /** Since the child's first pace. It stops at the finish. */
  time: number;
  isOver: boolean;
  /** How many items there are. */
  items: number;
  /** How many of them are home. */
  delivered: number;
  child: Position;
  /** Where the autopilot's run had got to by the same time, and how long it took in all. */
  autopilot: { delivered: number; at: Position | undefined; finish: number };
}

export interface SearchStatus {
  isRunning: boolean;
  words: string;
  /** How much of it is done, from 0 to 1. */
  share: number;
}

/** The annealer, after one more round of trials. */
export interface AnnealingRound extends Cooling {
  /** Counted from 1. */
  round: number;
  rounds: number;
  /** In all its rounds so far. */
  trials: number;
  /** Each round so far, this one last. */
  history: Pick<Cooling, "cost" | "best">[];
  /** What the solver found for the same assignment. */
  solved: Route;
}

declare module "../../../element/events.ts" {
  interface MachineEvents {
    labRequest: LabRequest;
    /** Which of its layers the map should show. */
    labLayers: { arrows: boolean; route: boolean };

    /** The solver has loaded, and requests will now be heard. */
    labOpened: Country;
    labVerdict: Verdict;
    /** There is none for the published run. */
    labBeginning: Beginning | undefined;
    /** An assignment has been chosen, and this is its route. */
    labRoute: Drawing;
    /** The autopilot's time at each step. There are none until it has run the route. */
    labSplits: number[] | undefined;
    /** Which step of the route is under way, or has been pointed at. */
    labStep: number;
    /** Whether the visitor is playing, and not the autopilot. */
    labRacing: boolean;
    labProgress: Progress | undefined;
    labSearch: SearchStatus;
    /** The assignments that the search has found. In the end they are ranked, quickest first. */
    labFound: { entries: Entry[]; isRanked: boolean };
    labAnnealing: AnnealingRound;
  }
}
