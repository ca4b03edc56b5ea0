// Beads, marks and labels, on a canvas.

import { type Board, CELLS, inkOn, markAt, PAINTS } from "./types.ts";

export const INK = "#26211a";
export const PAPER = "#f1e9d7";

export class Brush {
  constructor(readonly context: CanvasRenderingContext2D) {}

  /** Draws with the origin moved, and scaled. */
  at(x: number, y: number, scale: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  box(
    paint: string,
    x: number,
    y: number,
    width: number,
    height: number,
    radius = 0,
  ): void {
    this.context.fillStyle = paint;
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fill();
  }

  line(paint: string, width: number, outline: string): void {
    Object.assign(this.context, {
      strokeStyle: paint,
      lineWidth: width,
      lineCap: "round",
    });
    this.context.stroke(new Path2D(outline));
  }

  text(words: string, x: number, y: number, size: number, paint = PAPER): void {
    const font = `600 ${size}px "Source Serif", Georgia, serif`;
    Object.assign(this.context, {
      font,
      fillStyle: paint,
      textAlign: "center",
      textBaseline: "middle",
    });
    this.context.fillText(words, x, y);
  }

  /** Each bead bears its number, so that its colour is not the only cue. */
  bead(colour: number, x: number, y: number, radius: number): void {
    const disc = (paint: string, reach: number, lift = 0): void =>
      this.box(
        paint,
        x - reach - lift,
        y - reach - lift,
        2 * reach,
        2 * reach,
        reach,
      );
    disc("#0008", radius * 1.06, -radius * 0.06);
    disc(PAINTS[colour] ?? INK, radius);
    disc("#fff8", radius * 0.2, radius * 0.48);
    if (radius > 5)
      this.text(`${colour}`, x, y + radius * 0.1, radius * 1.3, inkOn(colour));
  }

  /** A position in squares of side 1, around the origin. */
  position(board: Board, weight: number): void {
    this.line(
      "#8a7f68",
      weight / 2,
      "M-.5-1.4v2.8M.5-1.4v2.8M-1.4-.5h2.8M-1.4 .5h2.8",
    );
    for (const [square, [x, y]] of CELLS.entries()) {
      const mark = markAt(board, square);
      if (mark === 0)
        this.line("#17457e", weight, `M${x - 0.28} ${y}a.28 .28 0 1 0 0-.001`);
      if (mark === 1)
        this.line(
          "#a3280f",
          weight,
          `M${x - 0.26} ${y - 0.26}l.52 .52m0-.52l-.52 .52`,
        );
    }
  }
}
