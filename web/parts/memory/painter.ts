// Paints a map of memory on its canvas.

import type { Plan } from "#inside";
import { range } from "../../common/html.ts";
import {
  type Box,
  EXECUTED,
  inCorner,
  MARKS,
  type Mark,
  overDigits,
} from "./marks.ts";

const BYTES_IN_CELL = 4;
/** Marks are gathered into so many strengths, and each strength is filled at one stroke. */
const STRENGTHS = 12;
/** The strength of an empty cell, of one that holds something, and of the line where a region begins. */
const EMPTY = 0.05;
const HOLDING = 0.13;
const BOUNDARY = 0.55;
/** In CSS pixels: the least cell that has a gap round it. */
const LEAST_WITH_GAP = 4;

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  /** The cells without their marks, which seldom change. */
  readonly #ground = document.createElement("canvas");
  #groundSignature = "";
  /** Whether each cell was last painted as holding anything; or -1. */
  #holding = new Int8Array();

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** `cells` has four bytes for each, as `Inside.marks` gives them. */
  paint(plan: Plan, cells: Uint8Array, cursor: number | undefined): void {
    const { canvas } = this;
    const context = this.#context;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (width === 0 || height === 0) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const style = getComputedStyle(canvas);
    const boxes = this.#boxesOf(plan);

    this.#paintGround(plan, cells, boxes, style.color);
    context.clearRect(0, 0, width, height);
    const hasDigits = plan.digits.length > 0;
    for (const mark of MARKS) {
      const place = (cell: number): Box => {
        if (hasDigits) return overDigits(boxes(cell), mark);
        const isExecuted = cells[cell * BYTES_IN_CELL + EXECUTED.byte] !== 0;
        return isExecuted ? inCorner(boxes(cell), mark) : boxes(cell);
      };
      this.#paintMark(mark, cells, place, style.getPropertyValue(mark.colour));
    }
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-over";
    context.drawImage(this.#ground, 0, 0);
    context.globalCompositeOperation = "source-over";

    if (hasDigits) this.#writeDigits(plan, boxes, style);
    if (cursor !== undefined)
      this.#ring(boxes(cellOf(plan, cursor)), style.color);
  }

  /** It takes the place of any mark under it, since a blend would be a fourth colour. */
  #paintMark(
    mark: Mark,
    cells: Uint8Array,
    place: (cell: number) => Box,
    colour: string,
  ): void {
    const context = this.#context;
    const paths = range(STRENGTHS).map(() => new Path2D());
    const covering = new Path2D();
    for (let cell = 0; cell < cells.length / BYTES_IN_CELL; cell++) {
      const brightness = cells[cell * BYTES_IN_CELL + mark.byte];
      const path =
        brightness && paths[Math.floor((brightness * STRENGTHS) / 256)];
      if (!path) continue;
      mark.trace(path, ...place(cell));
      const isOverAnother =
        mark !== EXECUTED && cells[cell * BYTES_IN_CELL + EXECUTED.byte];
      if (isOverAnother) mark.trace(covering, ...place(cell));
    }
    context.fillStyle = colour;
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-out";
    context.fill(covering);
    context.globalCompositeOperation = "source-over";
    for (const [index, path] of paths.entries()) {
      context.globalAlpha = (index + 1) / STRENGTHS;
      context.fill(path);
    }
  }

  /** Each cell's place, on whole device pixels. */
  #boxesOf({ columns, rows }: Plan): (cell: number) => Box {
    const width = this.canvas.width / columns;
    const height = this.canvas.height / rows;
    const side = Math.min(width, height) / devicePixelRatio;
    const gap =
      side < LEAST_WITH_GAP
        ? 0
        : Math.round(Math.min(2, side / 8) * devicePixelRatio) || 1;
    return (cell) => {
      const column = cell % columns;
      const row = Math.floor(cell / columns);
      const x = Math.round(column * width);
      const y = Math.round(row * height);
      const right = Math.round((column + 1) * width);
      const bottom = Math.round((row + 1) * height);
      return [x, y, right - x - gap, bottom - y - gap];
    };
  }

  #paintGround(
    plan: Plan,
    cells: Uint8Array,
    boxes: (cell: number) => Box,
    colour: string,
  ): void {
    const { width, height } = this.canvas;
    const context = this.#ground.getContext("2d") as CanvasRenderingContext2D;
    const count = cells.length / BYTES_IN_CELL;
    const signature = JSON.stringify([
      width,
      height,
      colour,
      count,
      plan.columns,
      plan.first,
      plan.regions,
    ]);
    if (signature !== this.#groundSignature) {
      this.#groundSignature = signature;
      this.#ground.width = width;
      this.#ground.height = height;
      this.#holding = new Int8Array(count).fill(-1);
    }

    context.fillStyle = colour;
    let hasChanged = false;
    for (let cell = 0; cell < count; cell++) {
      const holds = cells[cell * BYTES_IN_CELL] ?? 0;
      if (holds === this.#holding[cell]) continue;
      this.#holding[cell] = holds;
      context.globalAlpha = holds && plan.digits.length === 0 ? HOLDING : EMPTY;
      context.clearRect(...boxes(cell));
      context.fillRect(...boxes(cell));
      hasChanged = true;
    }
    if (hasChanged && plan.digits.length === 0)
      this.#rule(context, plan, boxes);
  }

  /** A line along the top of each region, which steps down where it begins. */
  #rule(
    context: CanvasRenderingContext2D,
    plan: Plan,
    boxes: (cell: number) => Box,
  ): void {
    const { width } = this.canvas;
    context.globalAlpha = BOUNDARY;
    for (const { first } of plan.regions.filter(({ name }) => name)) {
      const [x, y, , height] = boxes(cellOf(plan, first));
      const lines: Box[] = [
        [x, y - 1, width - x, 1],
        [x - 1, y - 1, 1, height + 1],
      ];
      if (x > 0) lines.push([0, y + height, x, 1]);
      for (const line of lines) {
        context.clearRect(...line);
        context.fillRect(...line);
      }
    }
  }

  #writeDigits(
    plan: Plan,
    boxes: (cell: number) => Box,
    style: CSSStyleDeclaration,
  ): void {
    const context = this.#context;
    const [, , width, height] = boxes(0);
    const size = Math.min(width / 4.2, height / 2.6, 15 * devicePixelRatio);
    context.font = `${size}px ${style.fontFamily}`;
    context.fillStyle = style.color;
    context.textAlign = "center";
    for (const [cell, digits] of plan.digits.entries()) {
      const [x, y] = boxes(cell);
      context.fillText(digits, x + width / 2, y + height / 2 + size * 0.9);
    }
  }

  #ring([x, y, width, height]: Box, colour: string): void {
    const line = 2 * devicePixelRatio;
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = line;
    this.#context.strokeRect(
      x - line / 2,
      y - line / 2,
      width + line,
      height + line,
    );
  }
}

function cellOf({ first, wordsInCell }: Plan, address: number): number {
  return Math.floor((address - first) / wordsInCell);
}
