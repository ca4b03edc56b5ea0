// Where things are on the canvas, in units of its own. style.css gives it these two shapes, and puts
// the squares' buttons on the board.

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  /** The wall's top left corner. */
  wall: Point;
  wallScale: number;
  /** The middle of the table's top edge. */
  table: Point;
}

const WALL_BESIDE: Layout = {
  width: 1180,
  wall: { x: 22, y: 24 },
  wallScale: 1,
  table: { x: 945, y: 10 },
};

const WALL_BELOW: Layout = {
  width: 460,
  wall: { x: 8, y: 700 },
  wallScale: 0.65,
  table: { x: 230, y: 0 },
};

/** Down from the table's top edge: the box in hand, this game's boxes, and the board's centre. */
export const HAND_Y = 105;
export const SHELF_Y = 268;
export const BOARD_Y = 518;

/** The side of one of the board's squares. */
export const SQUARE_SIDE = 106;

export function layoutOf(canvas: HTMLCanvasElement): Layout {
  return canvas.width > canvas.height ? WALL_BESIDE : WALL_BELOW;
}
