// What the speedrun lab's parts tell each other. The part `lab` has the solver and does the work:
// the others ask it with `labRequest`, and show what it says. Times are milliseconds.

import type {
  Bar,
  Bitmap,
  Cooling,
  Country,
  Drawing,
  Position,
  Route,
} from "#lab";

/** What a visitor can ask of the lab. A time and a seed are as they were typed. */
export type LabRequest =
  | { do: "show-time"; time: string }
  | { do: "show-seed"; seed: string }
  | { do: "show-published" }
  | { do: "watch"; fromStep: number }
  | { do: "race" }
  | { do: "search" }
  | { do: "stop-search" }
  | { do: "anneal" }
  | { do: "prove" };

export type Question = "when" | "where" | "way" | "race";

export interface PaintedCountry extends Country {
  /** By the room's number. */
  pictures: Map<number, Bitmap>;
}

/** What the lab has to say of the start that it shows. */
export interface Verdict {
  words: string;
  /** Tries again to load what has failed. */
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

/** An assignment's route, with what the map shows of it. */
export interface Plan extends Drawing {
  route: Route;
}

/** Where an item is. */
export type Whereabouts = Position | "held" | "home";

/** How the game on the screen is getting on. */
export interface Progress {
  /** Since the child's first pace. It stops at the finish. */
  time: number;
  /** That time, divided among the interpreter's categories. */
  spent: number[];
  isOver: boolean;
  /** The visitor is playing, and not the autopilot. */
  isRacing: boolean;
  /** For each item. It is the same array until one of them moves. */
  items: Whereabouts[];
  /** How many of them are home. */
  delivered: number;
  /** The route's step that the autopilot has reached. */
  step: number;
  /** The errand that the autopilot is on, or that a racer should be. */
  errand: number;
  child: Position;
  /** Where the autopilot's run had got to by the same time, and how long it took in all. */
  autopilot: { delivered: number; at: Position | undefined; finish: number };
}

export interface SearchStatus {
  state: "stopped" | "running" | "finished";
  words: string;
  /** How much of it is done, from 0 to 1. */
  share: number;
}

/** What the search has found. The first bar's quickest is the best. */
export interface Findings {
  bars: Bar[];
  /** Where the published run's seed comes, counted from 1. */
  publishedRank?: number | undefined;
  isFinal: boolean;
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
    /** Which question is being asked. */
    labQuestion: Question;
    /** The errand that the visitor has picked out. With none, the game's is shown. */
    labPicked: number | undefined;

    /** Requests will now be heard. */
    labOpened: PaintedCountry;
    labVerdict: Verdict;
    /** Whether the visitor is playing, and not the autopilot. */
    labRacing: boolean;
    labSearch: SearchStatus;
    labFound: Findings | undefined;

    // These six are all of one start. When another is chosen, they are emptied together.
    /** There is none while the machine has a game that is not the lab's. */
    labBeginning: Beginning | undefined;
    labPlan: Plan | undefined;
    /** The autopilot's time at each step. */
    labSplits: number[] | undefined;
    labProgress: Progress | undefined;
    labAnnealing: AnnealingRound | undefined;
    /** The solver's answer under each of `PROOF_LIMITS` so far. */
    labProof: Route[] | undefined;
  }
}
