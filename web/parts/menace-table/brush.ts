// Beads, marks and labels, on a canvas.

import type { Board } from "#menace";
import { colourOf } from "../shared/menace/beads.ts";
import { markAt, SQUARES } from "../shared/menace/board.ts";
import type { Place } from "./layout.ts";

export const PAPER = "#f1e9d7";
export const INK = "#26211a";
export const PENCIL = "#6f6552";
/** A drawer is thin wood, covered in blue paper. */
export const VENEER = "#d9b97f";
export const BLUE_PAPER = "#2c4a75";
export const INSIDE_OF_BOX = "#4a341b";
export const SHADOW = "#0005";

const NOUGHT_INK = "#17457e";
const CROSS_INK = "#a3280f";
/** These are parsed once, since the wall has 304 labels. */
const GRID = new Path2D("M-.5-1.4v2.8M.5-1.4v2.8M-1.4-.5h2.8M-1.4 .5h2.8");
const NOUGHTS = SQUARES.map(
  ({ column: x, row: y }) => new Path2D(ringPath(x, y, 0.29)),
);
const CROSSES = SQUARES.map(
  ({ column: x, row: y }) =>
    new Path2D(`M${x - 0.26} ${y - 0.26}l.52 .52m0-.52l-.52 .52`),
);

function ringPath(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 0-.001`;
}

export interface Lettering {
  size: number;
  paint: string;
  /** Longer words are made smaller, until they are no wider than this. */
  room: number;
}

export class Brush {
  readonly context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Draws with the origin moved, and scaled. */
  at({ x, y, scale }: Place, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  /** `radius` rounds its corners. */
  rectangle(
    paint: string | CanvasGradient,
    left: number,
    top: number,
    width: number,
    height: number,
    radius = 0,
  ): void {
    this.context.fillStyle = paint;
    if (radius === 0) {
      this.context.fillRect(left, top, width, height);
      return;
    }
    this.context.beginPath();
    this.context.roundRect(left, top, width, height, radius);
    this.context.fill();
  }

  /** It is a circle, unless it has a `depth` of its own. */
  disc(
    paint: string,
    x: number,
    y: number,
    radius: number,
    depth = radius,
  ): void {
    this.context.fillStyle = paint;
    this.context.beginPath();
    this.context.ellipse(x, y, radius, depth, 0, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** `path` is as in SVG. */
  shape(paint: string, path: string): void {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(path));
  }

  line(paint: string, width: number, path?: string | Path2D): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.lineCap = "round";
    this.context.stroke(path instanceof Path2D ? path : new Path2D(path));
  }

  ring(paint: string, width: number, x: number, y: number, r: number): void {
    this.line(paint, width, ringPath(x, y, r));
  }

  /** Centred on the point. */
  text(words: string, x: number, y: number, lettering: Lettering): void {
    const { context } = this;
    const { size, paint, room } = lettering;
    context.font = `600 ${size}px "Museum Serif", Georgia, serif`;
    context.fillStyle = paint;
    context.textAlign = "center";
    context.textBaseline = "middle";
    const scale = Math.min(1, room / context.measureText(words).width);
    this.at({ x, y, scale }, () => context.fillText(words, 0, 0));
  }

  /** A glass bead, lit from above. Its radius is the place's scale. */
  bead(colour: number, place: Place): void {
    this.at(place, () => {
      this.disc("#0007", 0, 0.12, 1.04);
      this.disc(colourOf(colour).paint, 0, 0, 1);
      this.shape("#0003", "M-1 0A1 1 0 0 0 1 0A1 .72 0 0 1-1 0");
      this.disc("#fffa", -0.36, -0.6, 0.24, 0.16);
    });
  }

  /** It bears its number, so that its colour is not the only cue. */
  numberedBead(colour: number, place: Place): void {
    const { x, y, scale } = place;
    const paint = colourOf(colour).ink;
    this.bead(colour, place);
    this.text(`${colour}`, x, y + scale * 0.08, {
      size: scale * 1.1,
      paint,
      room: scale,
    });
  }

  /** A position in squares of side 1, around the origin. `weight` is the width of its marks' lines. */
  position(board: Board, weight: number): void {
    this.line(PENCIL, weight / 3, GRID);
    for (const square of SQUARES.keys()) {
      const mark = markAt(board, square);
      if (mark === "nought") this.line(NOUGHT_INK, weight, NOUGHTS[square]);
      else if (mark === "cross") this.line(CROSS_INK, weight, CROSSES[square]);
    }
  }
}
