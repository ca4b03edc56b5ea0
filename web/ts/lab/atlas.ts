// The map: the rooms' own pictures, with the items, their arrows and the route laid over them.

import type { Remote } from "comlink";
import { one } from "../extra.ts";
import type { Country, Drawing, Position, Solver } from "./types.ts";

/** A picture's pixels, of which each is twice as wide as it is high. */
const [WIDTH, HEIGHT] = [160, 168];
/** A room's size on the map. */
const [ACROSS, DOWN] = [240, 160];
/** An interior is set into the sky of the room outside it, at this scale. */
const INSET = 0.46;

type Frame = [left: number, top: number, scale: number];

function canvasOf(pixels: Uint8Array, width: number): HTMLCanvasElement {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const canvas = Object.assign(document.createElement("canvas"), {
    width,
    height: image.height,
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export class Atlas {
  readonly #frames = new Map<number, Frame>();
  readonly #size: [number, number];
  #sprites: HTMLCanvasElement[] = [];

  constructor(
    readonly element: HTMLElement,
    readonly country: Country,
    columns: number,
  ) {
    const outsides = new Map(country.interiors);
    for (const room of country.rooms) {
      const square = (outsides.get(room) ?? room) - 1;
      const [left, top] = [
        (square % columns) * ACROSS,
        Math.floor(square / columns) * DOWN,
      ];
      const inset: Frame = [left + ACROSS * (1 - INSET) - 3, top + 3, INSET];
      this.#frames.set(room, outsides.has(room) ? inset : [left, top, 1]);
    }
    this.#size = [
      columns * ACROSS,
      ((country.rooms.length - outsides.size) / columns) * DOWN,
    ];
    one(element, "svg").setAttribute("viewBox", `0 0 ${this.#size.join(" ")}`);
  }

  async paint(solver: Remote<Solver>): Promise<void> {
    const canvas = one<HTMLCanvasElement>(this.element, ".rooms");
    [canvas.width, canvas.height] = this.#size;
    const context = canvas.getContext("2d");
    for (const [room, [left, top, scale]] of this.#frames) {
      const frame = [left, top, ACROSS * scale, DOWN * scale] as const;
      context?.drawImage(canvasOf(await solver.picture(room), WIDTH), ...frame);
      if (context) context.lineWidth = 3;
      context?.strokeRect(...frame);
    }
    const sprites = this.country.items.map(
      async ({ name, number, width }, index) => {
        const sprite = canvasOf(await solver.sprite(number), width);
        sprite.title = name;
        sprite.style.setProperty("--turn", `${index}`);
        return sprite;
      },
    );
    this.#sprites = await Promise.all(sprites);
  }

  #point([room, [x, y]]: Position): [number, number] {
    const [left, top, scale] = this.#frames.get(room) ?? [0, 0, 0];
    return [
      left + ((x + 3) / WIDTH) * ACROSS * scale,
      top + (y / HEIGHT) * DOWN * scale,
    ];
  }

  #outline(positions: Position[]): string {
    return positions
      .map(
        (at, index) => `${index ? "L" : "M"}${this.#point(at).map(Math.round)}`,
      )
      .join("");
  }

  #place(marker: HTMLElement, at: Position): void {
    const [x, y] = this.#point(at);
    marker.style.left = `${(100 * x) / this.#size[0]}%`;
    marker.style.top = `${(100 * y) / this.#size[1]}%`;
  }

  /** Draws one of the paths that the markup has. */
  trace(path: string, positions: Position[]): void {
    one(this.element, path).setAttribute("d", this.#outline(positions));
  }

  /** Puts the child or the ghost somewhere, or takes it off. */
  mark(selector: string, at?: Position): void {
    const marker = one(this.element, selector);
    marker.hidden = !at || !this.#frames.has(at[0]);
    if (at) this.#place(marker, at);
  }

  /** Drops the items on their spots. */
  scatter({ starts, legs }: Drawing): void {
    const arrows = this.country.items.map(({ home }, index) => {
      const [start = home, sprite] = [starts[index], this.#sprites[index]];
      if (sprite) this.#place(sprite, start);
      const arrow = document.createElementNS(
        "http://www.w3.org/2000/svg",
        "path",
      );
      arrow.setAttribute("d", this.#outline([start, home]));
      return arrow;
    });
    one(this.element, ".arrows").replaceChildren(...arrows);
    one(this.element, ".items").replaceChildren(...this.#sprites);
    const line = legs.flatMap(([, walk]) => walk);
    for (const path of [".casing", ".line"]) this.trace(path, line);
    for (const path of [".leg", ".annealed"]) this.trace(path, []);
    for (const marker of [".child", ".ghost"]) this.mark(marker);
  }
}
