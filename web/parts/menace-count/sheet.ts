// Paints so many boards on one sheet, as large as will fit.

import type { Board } from "#menace";
import { type Mark, markAt, SQUARES } from "../shared/menace/board.ts";

const INKS: Record<Mark, string> = { nought: "#17457e", cross: "#b8340f" };
const PAPER = "#fbf6ea";
/** A board and the gap after it are so many squares across. */
const PITCH = 3.6;
/** In a square of fewer pixels than this, a mark is only a block of its colour. */
const LEAST_SQUARE_FOR_SHAPES = 6;

function columnsFor(count: number, width: number, height: number): number {
  let columns = Math.ceil(Math.sqrt((count * width) / height));
  while (Math.ceil(count / columns) * (width / columns) > height) columns++;
  return columns;
}

/** In the square whose middle is there. */
function strokeMark(
  pen: CanvasRenderingContext2D,
  mark: Mark,
  x: number,
  y: number,
): void {
  const reach = 0.3;
  pen.beginPath();
  if (mark === "nought") {
    pen.arc(x, y, reach, 0, 2 * Math.PI);
  } else {
    for (const slope of [reach, -reach]) {
      pen.moveTo(x - reach, y - slope);
      pen.lineTo(x + reach, y + slope);
    }
  }
  pen.stroke();
}

/** A board a step, since there may be twenty thousand. */
export function* paintSheet(
  canvas: HTMLCanvasElement,
  boards: Board[],
): Generator<void> {
  // One that is hidden has no size, and a canvas must have some.
  canvas.width = canvas.clientWidth * devicePixelRatio || 1;
  canvas.height = canvas.clientHeight * devicePixelRatio || 1;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const columns = columnsFor(boards.length, canvas.width, canvas.height);
  const rows = Math.ceil(boards.length / columns);
  const side = canvas.width / columns / PITCH;
  pen.translate(0, (canvas.height - rows * PITCH * side) / 2);
  pen.scale(side, side);
  pen.lineWidth = 0.18;

  for (const [index, board] of boards.entries()) {
    const x = PITCH * ((index % columns) + 0.5);
    const y = PITCH * (Math.floor(index / columns) + 0.5);
    pen.fillStyle = PAPER;
    pen.fillRect(x - 1.55, y - 1.55, 3.1, 3.1);
    SQUARES.forEach(({ column, row }, square) => {
      const mark = markAt(board, square);
      if (!mark) return;
      if (side < LEAST_SQUARE_FOR_SHAPES) {
        pen.fillStyle = INKS[mark];
        pen.fillRect(x + column - 0.45, y + row - 0.45, 0.9, 0.9);
      } else {
        pen.strokeStyle = INKS[mark];
        strokeMark(pen, mark, x + column, y + row);
      }
    });
    yield;
  }
}
