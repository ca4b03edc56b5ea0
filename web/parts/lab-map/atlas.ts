// Lays the rooms' own pictures side by side, and draws over them at the game's positions.

import type { Bitmap, Country, Item, Position, Room } from "#lab";
import { one } from "../../common/dom.ts";

/** A picture's size in the game's pixels, each of which is twice as wide as it is high. */
const PICTURE_WIDTH = 160;
const PICTURE_HEIGHT = 168;
/** The game places the child by the left foot, which is so many pixels from the middle. */
const HALF_A_CHILD = 3;

/** A room's size on the map. */
const ROOM_WIDTH = 240;
const ROOM_HEIGHT = 160;
const BORDER = 3;
/** An interior is set into the sky of the room outside it, at this scale. */
const INSET_SCALE = 0.46;

/** Where a room's picture is on the map. */
interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

/** The rooms out of doors are numbered from 1, row by row. */
function frameOf({ number, outside }: Room, columns: number): Frame {
  const square = (outside ?? number) - 1;
  const left = (square % columns) * ROOM_WIDTH;
  const top = Math.floor(square / columns) * ROOM_HEIGHT;
  if (outside === undefined)
    return { left, top, width: ROOM_WIDTH, height: ROOM_HEIGHT };
  const width = ROOM_WIDTH * INSET_SCALE;
  const height = ROOM_HEIGHT * INSET_SCALE;
  return {
    left: left + ROOM_WIDTH - width - BORDER,
    top: top + BORDER,
    width,
    height,
  };
}

function canvasOf({ pixels, width }: Bitmap): HTMLCanvasElement {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const canvas = document.createElement("canvas");
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** The items land one after another, each in its `turn`. */
function spriteOf(item: Item, turn: number): HTMLCanvasElement {
  const sprite = canvasOf(item.sprite);
  sprite.title = item.name;
  sprite.style.setProperty("--turn", String(turn));
  return sprite;
}

export class Atlas {
  /** By the room's number. */
  readonly #frames = new Map<number, Frame>();
  readonly #width: number;
  readonly #height: number;

  /** Paints the rooms. `root` holds the part's markup. */
  constructor(
    readonly root: HTMLElement,
    readonly country: Country,
    columns: number,
  ) {
    const outdoors = country.rooms.filter((room) => room.outside === undefined);
    this.#width = columns * ROOM_WIDTH;
    this.#height = (outdoors.length / columns) * ROOM_HEIGHT;
    one(root, "svg").setAttribute(
      "viewBox",
      `0 0 ${this.#width} ${this.#height}`,
    );

    const canvas = one<HTMLCanvasElement>(root, ".rooms");
    canvas.width = this.#width;
    canvas.height = this.#height;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.lineWidth = BORDER;
    for (const room of country.rooms) {
      const frame = frameOf(room, columns);
      const { left, top, width, height } = frame;
      this.#frames.set(room.number, frame);
      context.drawImage(canvasOf(room.picture), left, top, width, height);
      context.strokeRect(left, top, width, height);
    }
  }

  /** Drops each item where it starts, with an arrow to its owner. */
  scatter(starts: Position[]): void {
    const sprites: HTMLCanvasElement[] = [];
    const arrows: SVGPathElement[] = [];
    for (const [index, item] of this.country.items.entries()) {
      const start = starts[index] ?? item.home;
      const sprite = spriteOf(item, index);
      this.#place(sprite, start);
      sprites.push(sprite);
      const arrow = document.createElementNS(
        "http://www.w3.org/2000/svg",
        "path",
      );
      arrow.setAttribute("d", this.#outline([start, item.home]));
      arrows.push(arrow);
    }
    one(this.root, ".items").replaceChildren(...sprites);
    one(this.root, ".arrows").replaceChildren(...arrows);
  }

  /** Draws one of the markup's paths through some positions. */
  trace(
    path: "casing" | "line" | "leg" | "annealed",
    positions: Position[],
  ): void {
    one(this.root, `.${path}`).setAttribute("d", this.#outline(positions));
  }

  /** Puts a marker somewhere, or takes it off. */
  mark(name: "child" | "ghost", at: Position | undefined): void {
    const marker = one(this.root, `.${name}`);
    marker.hidden = !at || !this.#frames.has(at.room);
    if (at) this.#place(marker, at);
  }

  #pointOf({ room, x, y }: Position): Point {
    const frame = this.#frames.get(room);
    if (!frame) return { x: 0, y: 0 };
    return {
      x: frame.left + ((x + HALF_A_CHILD) / PICTURE_WIDTH) * frame.width,
      y: frame.top + (y / PICTURE_HEIGHT) * frame.height,
    };
  }

  /** As an SVG path's `d`. */
  #outline(positions: Position[]): string {
    const commands = positions.map((position, index) => {
      const { x, y } = this.#pointOf(position);
      return `${index === 0 ? "M" : "L"}${Math.round(x)},${Math.round(y)}`;
    });
    return commands.join("");
  }

  #place(element: HTMLElement, at: Position): void {
    const { x, y } = this.#pointOf(at);
    element.style.left = `${(100 * x) / this.#width}%`;
    element.style.top = `${(100 * y) / this.#height}%`;
  }
}
