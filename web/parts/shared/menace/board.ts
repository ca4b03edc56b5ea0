// The board. Squares have Michie's numbers: 0 in the centre, then clockwise from the top left.

import type { Board } from "#menace";

export interface Square {
  name: string;
  /** From the centre: -1, 0 or 1. */
  column: number;
  row: number;
}

const CENTRE: Square = { name: "centre", column: 0, row: 0 };

/** By number. */
export const SQUARES: Square[] = [
  CENTRE,
  { name: "top left", column: -1, row: -1 },
  { name: "top", column: 0, row: -1 },
  { name: "top right", column: 1, row: -1 },
  { name: "right", column: 1, row: 0 },
  { name: "bottom right", column: 1, row: 1 },
  { name: "bottom", column: 0, row: 1 },
  { name: "bottom left", column: -1, row: 1 },
  { name: "left", column: -1, row: 0 },
];

/** The squares' numbers, row by row. */
export const READING_ORDER = [1, 2, 3, 8, 0, 4, 7, 6, 5];

export type Mark = "nought" | "cross";

export function squareAt(number = 0): Square {
  return SQUARES[number] ?? CENTRE;
}

export function markAt(board: Board, square: number): Mark | undefined {
  const bit = 1 << square;
  if (board.noughts & bit) return "nought";
  if (board.crosses & bit) return "cross";
  return undefined;
}
