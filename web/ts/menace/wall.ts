// The wall of boxes. A drawer is painted again only when its beads change.

import { Brush, PAPER } from "./brush.ts";
import { type Matchbox, PAINTS, total } from "./types.ts";

export const [COLUMNS, ROWS] = [19, 16];
/** One box's end. */
export const [WIDE, HIGH] = [36, 42];

export function cornerOf(number: number): [number, number] {
  return [(number % COLUMNS) * WIDE, Math.floor(number / COLUMNS) * HIGH];
}

export class Wall {
  readonly #canvas = document.createElement("canvas");
  #painted: string[] = [];

  /** `scale` is in device pixels. */
  picture(boxes: Matchbox[], scale: number): HTMLCanvasElement {
    const [canvas, width] = [this.#canvas, Math.ceil(COLUMNS * WIDE * scale)];
    const isAfresh =
      canvas.width !== width || this.#painted.length !== boxes.length;
    if (isAfresh)
      [canvas.width, canvas.height, this.#painted] = [
        width,
        Math.ceil(ROWS * HIGH * scale),
        [],
      ];
    const brush = new Brush(
      canvas.getContext("2d") as CanvasRenderingContext2D,
    );
    for (const [number, { label, beads }] of boxes.entries()) {
      if (this.#painted[number] === `${beads}`) continue;
      this.#painted[number] = `${beads}`;
      const [left, top] = cornerOf(number);
      brush.at(left * scale, top * scale, scale, () => {
        if (isAfresh) {
          brush.box(
            ["#c79a55", "#bd8f4b", "#cfa562"][
              (number * 7 + (number >> 3)) % 3
            ] ?? "",
            1,
            1,
            WIDE - 2,
            HIGH - 2,
            2,
          );
          brush.box(PAPER, 4, 3, WIDE - 8, 28, 1);
          brush.at(WIDE / 2, 17, 8.8, () => brush.position(label, 0.17));
        }
        this.#window(brush, beads);
      });
    }
    return canvas;
  }

  /** A slot that shows each colour's share. */
  #window(brush: Brush, beads: number[]): void {
    const [all, room] = [total(beads), WIDE - 8];
    brush.box("#1b140b", 3, 32, room + 2, 8);
    if (all === 0) brush.line("#ff6a4d", 1.5, "M14 33.5l8 5m0-5l-8 5");
    let left = 4;
    for (const [colour, count] of beads.entries()) {
      if (count > 0)
        brush.box(PAINTS[colour] ?? "", left, 33, (room * count) / all, 6);
      left += (room * count) / all;
    }
  }
}
