// Reads a maze from a computer's memory, where the manifest's `[maze]` says that it is.
// docs/mouse.md explains each key.

import type { Computer } from "#computer";
import { range } from "../../../common/html.ts";
import type { Machine } from "../../../element/machine.ts";

const WORD_BITS = 18;
/** No maze has a longer side, so a symbol that an edit has spoilt cannot hold up the page. */
const LONGEST_SIDE = 2 * WORD_BITS + 1;

/** Each text is one of the program's symbols, or an octal number. */
export interface MazeOptions {
  maze: {
    side: string;
    /** A table of each column's place on the scope, and of each row's. */
    scope: { xs: Field; ys: Field; bits: number; when: string };
    walls: { verticals: string; horizontals: string; bits: number };
    marks: { table: string; untried: string; path: string; blind: string };
    goals: { table: string; count: number; eaten: string };
    walker: { column: string; row: string; heading: string };
    runs: {
      frame: string;
      sets_out: Record<string, string>;
      state: string;
      states: Record<string, string>;
    };
  };
}

interface Field {
  table: string;
  /** How many bits lie to the right of it. */
  shift: number;
}

/** In half boxes from the top left: a box is at two odd numbers, and a wall or an opening at one. */
export interface Place {
  column: number;
  row: number;
}

export type Mark = "untried" | "path" | "blind";

export interface Maze {
  /** Where each column and each row lies on the scope, from -1 at the top left to 1. */
  xs: number[];
  ys: number[];
  walls: Place[];
  /** One whose word means nothing has no mark. */
  openings: (Place & { mark?: Mark })[];
  goals: (Place & { isEaten: boolean })[];
  /** Unless he is out of the maze. His heading is in quarters clockwise from east. */
  walker?: Place & { heading: number };
}

/** The program's memory, by its symbols as they now stand. */
export class Memory {
  constructor(readonly machine: Machine<Computer>) {}

  /** NaN, if the program has no such symbol. */
  value(text: string): number {
    return this.machine.host.symbol(text) ?? Number(`0o${text}`);
  }

  /** NaN, if there is no such place. */
  word(place: string | number): number {
    const { hardware } = this.machine;
    if (typeof place === "string") return hardware.word(place) ?? Number.NaN;
    // Rust would be given 0 for NaN.
    return place >= 0 ? (hardware.fetch(place) ?? Number.NaN) : Number.NaN;
  }

  table(name: string, length: number): number[] {
    const address = this.value(name);
    return range(length).map((index) => this.word(address + index));
  }
}

/** A number in ones' complement, as a share of the greatest that its field holds. */
function shareIn(word: number, shift: number, bits: number): number {
  const ones = 2 ** bits - 1;
  const extent = ones >> 1;
  const field = (word >> shift) & ones;
  return (field > extent ? field - ones : field) / extent;
}

function isRising(numbers: number[]): boolean {
  return numbers.every((each, index) => each > (numbers[index - 1] ?? -2));
}

/** Every place between two boxes, or between one and the outside, and whether a wall stands there. */
function readEdges(
  memory: Memory,
  { walls }: MazeOptions["maze"],
  boxes: number,
): (Place & { isWall: boolean })[] {
  const ones = 2 ** walls.bits - 1;
  const edgesIn = (name: string, isVertical: boolean) =>
    memory.table(name, boxes).flatMap((word, box) =>
      range(boxes + 1).map((line) => {
        const field = (word >> (WORD_BITS - walls.bits * (line + 1))) & ones;
        return {
          column: isVertical ? 2 * line : 2 * box + 1,
          row: isVertical ? 2 * box + 1 : 2 * line,
          isWall: field === ones,
        };
      }),
    );
  return [
    ...edgesIn(walls.verticals, true),
    ...edgesIn(walls.horizontals, false),
  ];
}

function readGoals(
  memory: Memory,
  { goals }: MazeOptions["maze"],
): Maze["goals"] {
  const words = memory.table(goals.table, 2 * goals.count);
  const eaten = memory.value(goals.eaten);
  return range(goals.count).map((index) => {
    const [word = 0, row = 0] = words.slice(2 * index);
    const isEaten = word >= eaten;
    return { column: isEaten ? word - eaten : word, row, isEaten };
  });
}

/** There is none while memory holds some other program. */
export function readMaze(
  memory: Memory,
  maze: MazeOptions["maze"],
): Maze | undefined {
  const { scope, marks } = maze;
  const side = memory.value(maze.side);
  if (!(side > 1 && side <= LONGEST_SIDE)) return undefined;
  const ruling = ({ table, shift }: Field): number[] =>
    memory.table(table, side).map((word) => shareIn(word, shift, scope.bits));
  const xs = ruling(scope.xs);
  const ys = ruling(scope.ys).map((y) => -y);
  if (!isRising(xs) || !isRising(ys)) return undefined;

  const table = memory.value(marks.table);
  const meanings = new Map<number, Mark>();
  for (const mark of ["untried", "path", "blind"] as const)
    meanings.set(memory.value(marks[mark]), mark);
  const markAt = ({ column, row }: Place): Mark | undefined =>
    meanings.get(memory.word(table + row * side + column));
  const isInside = ({ column, row }: Place): boolean =>
    column < side && row < side;

  const edges = readEdges(memory, maze, side >> 1);
  const walker = {
    column: memory.word(maze.walker.column),
    row: memory.word(maze.walker.row),
    heading: memory.word(maze.walker.heading) % 4,
  };
  return {
    xs,
    ys,
    walls: edges.filter(({ isWall }) => isWall),
    openings: edges
      .filter(({ isWall }) => !isWall)
      .map(({ column, row }) => ({
        column,
        row,
        mark: markAt({ column, row }),
      })),
    goals: readGoals(memory, maze).filter(isInside),
    walker: isInside(walker) ? walker : undefined,
  };
}
