// The three marks of a map. Each has a shape of its own, so that none is told by colour alone.

/** The side of a mark over a word's digits, in CSS pixels. */
const SMALL_SIDE = 12;

export type Box = [x: number, y: number, width: number, height: number];

export interface Mark {
  name: string;
  /** The theme's variable. */
  colour: string;
  /** Which of a cell's four bytes has its brightness. */
  byte: number;
  /** Its shape for the key, in a box of 12. */
  outline: string;
  /** Adds the same shape to a path. */
  trace(path: Path2D, ...box: Box): void;
  /** In a cell that is also executed: how far along the diagonal it starts, and how big it is. */
  corner: [start: number, size: number];
}

export const EXECUTED: Mark = {
  name: "Executed",
  colour: "--third",
  byte: 3,
  outline: "M0 0H12V12H0Z",
  trace: (path, ...box) => path.rect(...box),
  corner: [0, 1],
};

const READ: Mark = {
  name: "Read",
  colour: "--first",
  byte: 1,
  outline: "M0 0H12L0 12Z",
  trace(path, x, y, width, height) {
    path.moveTo(x, y);
    path.lineTo(x + width, y);
    path.lineTo(x, y + height);
  },
  corner: [0, 0.6],
};

const WRITTEN: Mark = {
  name: "Written",
  colour: "--second",
  byte: 2,
  outline: "M12 0V12H0Z",
  trace(path, x, y, width, height) {
    path.moveTo(x + width, y);
    path.lineTo(x + width, y + height);
    path.lineTo(x, y + height);
  },
  corner: [0.4, 0.6],
};

/** In the order that they are painted. */
export const MARKS = [EXECUTED, READ, WRITTEN];

/** Where a mark goes in a cell that is executed, so that all three can be seen at once. */
export function inCorner(
  [x, y, width, height]: Box,
  { corner: [start, size] }: Mark,
): Box {
  return [x + start * width, y + start * height, size * width, size * height];
}

/** Over a word's digits, the three marks stand side by side. */
export function overDigits([x, y, width, height]: Box, mark: Mark): Box {
  const side = Math.min(SMALL_SIDE * devicePixelRatio, height / 3);
  const fromMiddle = (MARKS.indexOf(mark) - 1) * side * 1.25;
  return [
    x + (width - side) / 2 + fromMiddle,
    y + height / 2 - side * 1.1,
    side,
    side,
  ];
}
