// The three marks of a map. Each has a shape of its own, so that none is told by colour alone.

export interface Mark {
  name: string;
  /** The theme's variable. */
  colour: string;
  /** Which of a cell's four bytes has its brightness. */
  byte: number;
  /** Adds it to a path, in a box. */
  trace(
    path: Path2D,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void;
  /** The same shape for the key, in a box of 12. */
  outline: string;
}

/** In the order that they are painted. Read and written can both be seen in one cell. */
export const MARKS: Mark[] = [
  {
    name: "Executed",
    colour: "--third",
    byte: 3,
    outline: "M0 0H12V12H0Z",
    trace: (path, x, y, width, height) => path.rect(x, y, width, height),
  },
  {
    name: "Read",
    colour: "--first",
    byte: 1,
    outline: "M0 0H12L0 12Z",
    trace(path, x, y, width, height) {
      path.moveTo(x, y);
      path.lineTo(x + width, y);
      path.lineTo(x, y + height);
    },
  },
  {
    name: "Written",
    colour: "--second",
    byte: 2,
    outline: "M12 0V12H0Z",
    trace(path, x, y, width, height) {
      path.moveTo(x + width, y);
      path.lineTo(x + width, y + height);
      path.lineTo(x, y + height);
    },
  },
];
