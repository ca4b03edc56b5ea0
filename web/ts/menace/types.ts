// What the machine shows of itself. Squares are Michie's: 0 in the centre, then clockwise from top left.

/** The bits of the noughts, and of the crosses. */
export type Board = [number, number];
export type Outcome = "win" | "draw" | "loss";

export interface Opened {
  side: number;
  number: number;
  /** Mirrored if it is 4 or more, then turned so many quarters clockwise. */
  symmetry: number;
  /** With none, the box was empty. */
  colour?: number;
  square?: number;
}

export interface Rules {
  beads: number[];
  rewards: number[];
  merges: boolean;
  refills: boolean;
}

export interface Sight {
  board: Board;
  line?: number[];
  stage: "ready" | "shaking" | "marked" | "asking" | "over";
  progress: number;
  /** In microseconds. */
  beat: number;
  opened: Opened[];
  outcome?: Outcome;
  games: number;
  games_left: number;
  rules: Rules;
  opponent: string;
  is_resting: boolean;
  has_died: boolean;
  is_mixed: boolean;
}

export interface Matchbox {
  label: Board;
  /** By colour. */
  beads: number[];
}

export const OUTCOMES: Outcome[] = ["win", "draw", "loss"];
export const OPPONENTS = ["person", "random", "perfect", "menace"];
export const COLOURS = [
  "gold",
  "white",
  "lilac",
  "silver",
  "green",
  "pink",
  "red",
  "amber",
  "black",
];
export const PAINTS = [
  "#e6bc2b",
  "#ffffff",
  "#b993e6",
  "#aeb6bd",
  "#4dba5f",
  "#ffa3c4",
  "#c92a2a",
  "#ee8420",
  "#26262b",
];
export const PLACES = [
  "centre",
  "top left",
  "top",
  "top right",
  "right",
  "bottom right",
  "bottom",
  "bottom left",
  "left",
];
/** Each square's column and row, from the centre. */
export const CELLS: [number, number][] = [
  [0, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
/** Michie's chart goes up 3 for a win, up 1 for a draw and down 1 for a defeat. */
export const STEPS = [3, 1, -1];

/** 0 for a nought, 1 for a cross, or -1. */
export function markAt(board: Board, square: number): number {
  return board.findIndex((marks) => (marks >> square) & 1);
}

export function total(counts: number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

export function counted(count: number): string {
  return count.toLocaleString("en");
}

/** What a game has put into one side's boxes, or taken out. */
export function rewardOf({ outcome, rules }: Sight, side: number): number {
  const index = OUTCOMES.indexOf(outcome ?? "draw");
  const seen = side === 0 ? index : 2 - index;
  return (rules.rewards[seen] ?? 0) * (seen === 2 ? -1 : 1);
}

export function inkOn(colour: number): string {
  return ["red", "black"].includes(COLOURS[colour] ?? "") ? "#fff" : "#000";
}
