// What passes between the lab's page and its worker. Times are milliseconds.

export type Position = [room: number, feet: [x: number, y: number]];

export interface Step {
  do: "get" | "swap" | "deliver";
  item: number;
}

export interface Route {
  cost: number;
  optimal: boolean;
  lower_bound: number;
  steps: Step[];
}

export interface Country {
  rooms: number[];
  interiors: [inside: number, outside: number][];
  items: { name: string; number: number; width: number; home: Position }[];
}

export interface Drawing {
  starts: Position[];
  legs: [predicted: number, walk: Position[]][];
}

export interface Flight {
  began: number;
  splits: number[];
  track: [time: number, at: Position][];
  recording: number[];
}

export interface Cooling {
  temperature: number;
  cost: number;
  best: number;
  stops: Position[];
}

/** An assignment, by its lowest seed. */
export type Entry = [seed: number, cost: number];

export interface Proof {
  with_swaps: boolean;
  lower_bound: number;
  best: number;
  contenders: number;
}

export type News = { found: Entry[] } | { proof: Proof };

export interface Outcome {
  ranked: Entry[];
  leaders: [rooms: number[], route: Route][];
  reseeders: number;
  lower_bound: number;
}

/** The methods of `Lab` in web/lab. */
export interface Solver {
  country(): Country;
  picture(room: number): Uint8Array;
  sprite(view: number): Uint8Array;
  seedAt(time: string): number;
  times(seed: number): string[];
  scatter(seed: number): number[] | null;
  solve(rooms: number[], limit: number): Route;
  draw(rooms: number[], steps: Step[]): Drawing;
  fly(seed: number, route: Route): Flight;
  heat(rooms: number[], trials: number, seed: number): void;
  cool(trials: number): Cooling;
  search(listener: { hear(news: News): void }): Outcome;
}

/** The manifest's `lab` table. */
export interface Setup {
  game: string;
  time: string;
  columns: number;
  room: string;
  delivered: string;
  race: string;
  published: { rooms: number[]; order: number[] };
}

export function duration(time: number): string {
  const hundredths = Math.floor(Math.max(0, time) / 10);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, "0");
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}
