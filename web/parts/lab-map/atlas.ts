// Lays the rooms' own pictures side by side, and says where the game's positions are among them.

import type { Position, Room } from "#lab";
import { canvasOf } from "../shared/lab/bitmaps.ts";
import type { PaintedCountry } from "../shared/lab/events.ts";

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
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The rooms out of doors are numbered from 1, row by row. An interior shares the square outside it. */
function squareOf({ number, outside }: Room, columns: number): Frame {
  const square = (outside ?? number) - 1;
  return {
    left: (square % columns) * ROOM_WIDTH,
    top: Math.floor(square / columns) * ROOM_HEIGHT,
    width: ROOM_WIDTH,
    height: ROOM_HEIGHT,
  };
}

function insetIn({ left, top }: Frame): Frame {
  const width = ROOM_WIDTH * INSET_SCALE;
  return {
    left: left + ROOM_WIDTH - width - BORDER,
    top: top + BORDER,
    width,
    height: ROOM_HEIGHT * INSET_SCALE,
  };
}

export class Atlas {
  readonly width: number;
  readonly height: number;
  /** By the room's number. */
  readonly #places = new Map<number, { square: Frame; frame: Frame }>();

  /** Paints the rooms on `canvas`. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    { rooms, pictures }: PaintedCountry,
    columns: number,
  ) {
    const outdoors = rooms.filter((room) => room.outside === undefined);
    this.width = columns * ROOM_WIDTH;
    this.height = (outdoors.length / columns) * ROOM_HEIGHT;
    canvas.width = this.width;
    canvas.height = this.height;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.lineWidth = BORDER;
    for (const room of rooms) {
      const square = squareOf(room, columns);
      const frame = room.outside === undefined ? square : insetIn(square);
      const { left, top, width, height } = frame;
      this.#places.set(room.number, { square, frame });
      const picture = pictures.get(room.number);
      if (picture)
        context.drawImage(canvasOf(picture), left, top, width, height);
      context.strokeRect(left, top, width, height);
    }
  }

  /** There is none for a room that is not on the map, such as the title. */
  squareOf({ room }: Position): Frame | undefined {
    return this.#places.get(room)?.square;
  }

  pointOf({ room, x, y }: Position): Point | undefined {
    const frame = this.#places.get(room)?.frame;
    if (!frame) return undefined;
    return {
      x: frame.left + ((x + HALF_A_CHILD) / PICTURE_WIDTH) * frame.width,
      y: frame.top + (y / PICTURE_HEIGHT) * frame.height,
    };
  }

  /** As an SVG path's `d`. */
  outline(positions: Position[]): string {
    const points = positions.flatMap((each) => this.pointOf(each) ?? []);
    const commands = points.map(
      ({ x, y }, index) =>
        `${index === 0 ? "M" : "L"}${Math.round(x)},${Math.round(y)}`,
    );
    return commands.join("");
  }

  /** Puts an element at a point of the map, or hides it if there is none. */
  place(element: HTMLElement, point: Point | undefined): void {
    if (element.hidden !== !point) element.hidden = !point;
    if (!point) return;
    const share = (units: number): string =>
      `${((100 * units) / this.width).toFixed(1)}cqw`;
    element.style.translate = `${share(point.x)} ${share(point.y)}`;
  }
}
