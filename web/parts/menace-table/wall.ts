// The wall of boxes. A box is painted again only when its beads change.

import type { Board, Matchbox } from "#menace";
import { colourOf, total } from "../shared/menace/beads.ts";
import { Brush, PAPER } from "./brush.ts";
import type { Point } from "./layout.ts";

export const COLUMNS = 19;
const ROWS = 16;
/** Of one box's end. */
export const BOX_WIDTH = 36;
export const BOX_HEIGHT = 42;
export const WALL_WIDTH = COLUMNS * BOX_WIDTH;
export const WALL_HEIGHT = ROWS * BOX_HEIGHT;

const CARDBOARDS = ["#c79a55", "#bd8f4b", "#cfa562"];
/** From a box's side to its label, and to the strip below that. */
const MARGIN = 4;
const LABEL_WIDTH = BOX_WIDTH - 2 * MARGIN;

/** A box's top left corner, from the wall's. */
export function cornerOf(number: number): Point {
  return {
    x: (number % COLUMNS) * BOX_WIDTH,
    y: Math.floor(number / COLUMNS) * BOX_HEIGHT,
  };
}

/** The number of the box at a point, if that is on the wall. */
export function boxAt({ x, y }: Point): number | undefined {
  if (x < 0 || x >= WALL_WIDTH || y < 0 || y >= WALL_HEIGHT) return undefined;
  return Math.floor(y / BOX_HEIGHT) * COLUMNS + Math.floor(x / BOX_WIDTH);
}

export class Wall {
  readonly #canvas = document.createElement("canvas");
  readonly #brush = new Brush(this.#canvas);
  /** The beads that each box was last painted with. */
  #painted: string[] = [];

  /** `scale` is how many of the device's pixels a unit takes. */
  picture(boxes: Matchbox[], scale: number): HTMLCanvasElement {
    const canvas = this.#canvas;
    const width = Math.ceil(WALL_WIDTH * scale);
    const isOtherSide = this.#painted.length !== boxes.length;
    const isAfresh = canvas.width !== width || isOtherSide;
    if (isAfresh) {
      canvas.width = width;
      canvas.height = Math.ceil(WALL_HEIGHT * scale);
      this.#painted = [];
    }
    for (const [number, { label, beads }] of boxes.entries()) {
      const counts = beads.join();
      if (this.#painted[number] === counts) continue;
      this.#painted[number] = counts;
      const { x, y } = cornerOf(number);
      this.#brush.at(x * scale, y * scale, scale, () => {
        if (isAfresh) this.#paintEnd(number, label);
        this.#paintStrip(beads);
      });
    }
    return canvas;
  }

  #paintEnd(number: number, label: Board): void {
    const brush = this.#brush;
    // The shades must make no pattern that the eye can find.
    const shade = (number * 7 + Math.floor(number / 8)) % CARDBOARDS.length;
    const cardboard = CARDBOARDS[shade] ?? "";
    brush.rectangle(cardboard, 1, 1, BOX_WIDTH - 2, BOX_HEIGHT - 2, 2);
    brush.rectangle(PAPER, MARGIN, 3, LABEL_WIDTH, LABEL_WIDTH, 1);
    brush.at(BOX_WIDTH / 2, 17, 8.8, () => brush.position(label, 0.17));
  }

  /** A slot that shows each colour's share, or a cross if the box is empty. */
  #paintStrip(beads: number[]): void {
    const brush = this.#brush;
    const sum = total(beads);
    brush.rectangle("#1b140b", MARGIN - 1, 32, LABEL_WIDTH + 2, 8);
    if (sum === 0) brush.line("#ff6a4d", 1.5, "M14 33.5l8 5m0-5l-8 5");
    let left = MARGIN;
    for (const [colour, count] of beads.entries()) {
      if (count === 0) continue;
      const width = (LABEL_WIDTH * count) / sum;
      brush.rectangle(colourOf(colour).paint, left, 33, width, 6);
      left += width;
    }
  }
}
