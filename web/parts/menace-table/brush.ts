// Beads, marks and labels, on a canvas.

import type { Board } from "#menace";
import { colourOf } from "../shared/menace/beads.ts";
import { markAt, SQUARES } from "../shared/menace/board.ts";

export const PAPER = "#f1e9d7";
export const INSIDE_OF_BOX = "#3a2812";
/** For words on the table. */
export const QUIET = "#b9c7bd";
export const GOOD = "#c9e56a";
export const BAD = "#ff9c85";

const GRID_INK = "#8a7f68";
const NOUGHT_INK = "#17457e";
const CROSS_INK = "#a3280f";
const GRID = "M-.5-1.4v2.8M.5-1.4v2.8M-1.4-.5h2.8M-1.4 .5h2.8";
/** A smaller bead has no room for its number. */
const SMALLEST_NUMBERED = 5;

export class Brush {
  readonly context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Draws with the origin moved, and scaled. */
  at(x: number, y: number, scale: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  /** `radius` rounds its corners. */
  rectangle(
    paint: string,
    left: number,
    top: number,
    width: number,
    height: number,
    radius = 0,
  ): void {
    this.context.fillStyle = paint;
    this.context.beginPath();
    this.context.roundRect(left, top, width, height, radius);
    this.context.fill();
  }

  disc(paint: string, x: number, y: number, radius: number): void {
    this.rectangle(
      paint,
      x - radius,
      y - radius,
      2 * radius,
      2 * radius,
      radius,
    );
  }

  /** `path` is as in SVG. */
  line(paint: string, width: number, path: string): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.lineCap = "round";
    this.context.stroke(new Path2D(path));
  }

  /** Centred on the point. */
  text(words: string, x: number, y: number, size: number, paint = PAPER): void {
    this.context.font = `600 ${size}px "Source Serif", Georgia, serif`;
    this.context.fillStyle = paint;
    this.context.textAlign = "center";
    this.context.textBaseline = "middle";
    this.context.fillText(words, x, y);
  }

  /** Each bead bears its number, so that its colour is not the only cue. */
  bead(colour: number, x: number, y: number, radius: number): void {
    const { paint, ink } = colourOf(colour);
    const shadow = radius * 0.06;
    const glint = radius * 0.48;
    this.disc("#0008", x + shadow, y + shadow, radius + shadow);
    this.disc(paint, x, y, radius);
    this.disc("#fff8", x - glint, y - glint, radius * 0.2);
    if (radius > SMALLEST_NUMBERED) {
      this.text(`${colour}`, x, y + radius * 0.1, radius * 1.3, ink);
    }
  }

  /** A position in squares of side 1, around the origin. `weight` is the width of its marks' lines. */
  position(board: Board, weight: number): void {
    this.line(GRID_INK, weight / 2, GRID);
    for (const [square, { column: x, row: y }] of SQUARES.entries()) {
      const mark = markAt(board, square);
      if (mark === "nought") {
        this.line(NOUGHT_INK, weight, `M${x - 0.28} ${y}a.28 .28 0 1 0 0-.001`);
      } else if (mark === "cross") {
        const strokes = `M${x - 0.26} ${y - 0.26}l.52 .52m0-.52l-.52 .52`;
        this.line(CROSS_INK, weight, strokes);
      }
    }
  }
}
