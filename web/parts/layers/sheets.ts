// Sorts a room's pixels on to a sheet for each depth. Only those that have changed are touched.

import {
  FARTHEST,
  HEIGHT,
  OPAQUE,
  PIXEL_BYTES,
  paint,
  WIDTH,
} from "../shared/agi/room.ts";

/** A pixel of `Agi.scenery` or `Agi.objects`, read as one number, has its depth in its high byte. */
const DEPTH_SHIFT = 24;
const PIXELS = WIDTH * HEIGHT;

interface Sheet {
  canvas: HTMLCanvasElement;
  image: ImageData;
  pixels: Uint32Array;
  /** How many of its pixels are painted. */
  count: number;
  isStale: boolean;
}

function pixelsOf({ buffer, byteOffset, length }: Uint8Array): Uint32Array {
  return new Uint32Array(buffer, byteOffset, length / PIXEL_BYTES);
}

export class Sheets {
  readonly #sheets: Sheet[];
  #scenery: Uint32Array = new Uint32Array(PIXELS);
  #objects: Uint32Array = new Uint32Array(PIXELS);

  /** There is a canvas for each depth, from the back. */
  constructor(canvases: HTMLCanvasElement[]) {
    this.#sheets = canvases.map((canvas) => {
      const image = new ImageData(WIDTH, HEIGHT);
      const pixels = new Uint32Array(image.data.buffer);
      return { canvas, image, pixels, count: 0, isStale: false };
    });
  }

  isEmpty(depth: number): boolean {
    return !this.#sheets[depth - FARTHEST]?.count;
  }

  show(sceneryBytes: Uint8Array, objectBytes: Uint8Array): void {
    const scenery = pixelsOf(sceneryBytes);
    const objects = pixelsOf(objectBytes);
    for (let index = 0; index < PIXELS; index++) {
      const isSame =
        scenery[index] === this.#scenery[index] &&
        objects[index] === this.#objects[index];
      if (isSame) continue;
      this.#set(index, this.#scenery[index], false);
      this.#set(index, this.#objects[index], false);
      // An object covers scenery of its own depth.
      this.#set(index, scenery[index], true);
      this.#set(index, objects[index], true);
    }
    this.#scenery = scenery;
    this.#objects = objects;

    for (const sheet of this.#sheets) {
      if (sheet.isStale) paint(sheet.canvas, sheet.image);
      sheet.isStale = false;
    }
  }

  /** Paints a pixel on the sheet of its depth, or rubs it out. */
  #set(index: number, pixel = 0, isPainted: boolean): void {
    const sheet = this.#sheets[(pixel >>> DEPTH_SHIFT) - FARTHEST];
    if (!sheet) return;
    sheet.pixels[index] = isPainted ? pixel | (OPAQUE << DEPTH_SHIFT) : 0;
    sheet.count += isPainted ? 1 : -1;
    sheet.isStale = true;
  }
}
