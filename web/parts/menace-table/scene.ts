// The wall, the box in hand, this game's boxes and the board. All of it follows from the machine's
// time, so it can be slowed or rewound.

import type { Board, Matchbox, Opened, Outcome, Sight } from "#menace";
import { counted } from "../shared/menace/beads.ts";
import { squareAt } from "../shared/menace/board.ts";
import type { Side } from "../shared/menace/events.ts";
import { isWatchable } from "../shared/menace/watching.ts";
import { Brush, GOOD, PAPER, QUIET } from "./brush.ts";
import { drawHand } from "./hand.ts";
import { BOARD_Y, HAND_Y, layoutOf, SQUARE_SIDE } from "./layout.ts";
import { drawShelf } from "./shelf.ts";
import {
  BOX_HEIGHT,
  BOX_WIDTH,
  boxAt,
  cornerOf,
  WALL_HEIGHT,
  WALL_WIDTH,
  Wall,
} from "./wall.ts";

const BAIZE = "#1c2f27";
const FRAME = "#2a1b0d";
const FRAME_WIDTH = 8;
const CHOSEN = "#52d5ff";
const WINNING_LINE = "#26211aaa";
const EMPTY_BOARD: Board = { noughts: 0, crosses: 0 };

const VERDICTS: Record<Outcome, string> = {
  win: "MENACE wins",
  draw: "A draw",
  loss: "MENACE loses",
};

/** All that a picture is made from. */
export interface View {
  sight: Sight;
  /** By side. */
  boxes: Matchbox[][];
  /** Whose wall is shown. */
  side: Side;
  /** The box that the visitor is looking into. */
  chosen?: number;
}

/** The boxes that this game has opened. None are shown while games race by. */
function openedIn(sight: Sight): Opened[] {
  return isWatchable(sight) ? sight.opened : [];
}

export class Scene {
  readonly #brush: Brush;
  readonly #wall = new Wall();
  readonly #isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#brush = new Brush(canvas);
  }

  boxUnder({ offsetX, offsetY }: MouseEvent): number | undefined {
    const { width, wall, wallScale } = layoutOf(this.canvas);
    const unitsAPixel = width / this.canvas.clientWidth;
    return boxAt({
      x: (offsetX * unitsAPixel - wall.x) / wallScale,
      y: (offsetY * unitsAPixel - wall.y) / wallScale,
    });
  }

  draw(view: View): void {
    const brush = this.#brush;
    const { width, wall, wallScale, table } = layoutOf(this.canvas);
    const scale = this.canvas.width / width;
    brush.at(0, 0, scale, () => {
      brush.rectangle(BAIZE, 0, 0, width, this.canvas.height / scale);
      brush.at(wall.x, wall.y, wallScale, () => {
        this.#drawWall(view, scale * wallScale);
      });
      brush.at(table.x, table.y, 1, () => this.#drawTable(view));
    });
  }

  #drawWall({ sight, boxes, side, chosen }: View, scale: number): void {
    const brush = this.#brush;
    brush.rectangle(
      FRAME,
      -FRAME_WIDTH,
      -FRAME_WIDTH,
      WALL_WIDTH + 2 * FRAME_WIDTH,
      WALL_HEIGHT + 2 * FRAME_WIDTH,
      FRAME_WIDTH,
    );
    const picture = this.#wall.picture(boxes[side] ?? [], scale);
    brush.context.drawImage(picture, 0, 0, WALL_WIDTH, WALL_HEIGHT);

    const takenOut = openedIn(sight).filter((box) => box.side === side);
    for (const { number } of takenOut) {
      const { x, y } = cornerOf(number);
      brush.rectangle("#000", x, y, BOX_WIDTH, BOX_HEIGHT);
    }
    for (const { number } of takenOut) this.#outline(number, GOOD);
    if (chosen !== undefined) this.#outline(chosen, CHOSEN);
  }

  #outline(number: number, paint: string): void {
    const { x, y } = cornerOf(number);
    const path = `M${x} ${y}h${BOX_WIDTH}v${BOX_HEIGHT}h-${BOX_WIDTH}z`;
    this.#brush.line(paint, 4, path);
  }

  #drawTable({ sight, boxes, side }: View): void {
    const opened = openedIn(sight);
    const last = opened.at(-1);
    this.#drawBoard(sight);

    // The box that is being shaken is not on the shelf yet.
    const putDown = sight.stage === "shaking" ? opened.slice(0, -1) : opened;
    const onShelf = putDown.filter((box) => box.side === side);
    drawShelf(this.#brush, sight, onShelf, boxes[side] ?? []);

    const matchbox = last && boxes[last.side]?.[last.number];
    if (last && matchbox && sight.stage !== "over") {
      drawHand(this.#brush, layoutOf(this.canvas), {
        sight,
        opened: last,
        matchbox,
        isCalm: this.#isCalm,
      });
    } else {
      this.#drawHeadline(sight);
    }
  }

  #drawHeadline(sight: Sight): void {
    const { outcome, isResting, games } = sight;
    let headline = isResting ? "MENACE" : "Training";
    if (outcome && isWatchable(sight)) headline = VERDICTS[outcome];
    const played = `${counted(games)} ${games === 1 ? "game" : "games"} played`;
    this.#brush.text(headline, 0, HAND_Y - 35, 50);
    this.#brush.text(played, 0, HAND_Y + 18, 24, QUIET);
  }

  #drawBoard(sight: Sight): void {
    const brush = this.#brush;
    const isShown = isWatchable(sight);
    brush.at(0, BOARD_Y, SQUARE_SIDE, () => {
      brush.rectangle("#0005", -1.56, -1.55, 3.18, 3.2, 0.06);
      brush.rectangle(PAPER, -1.58, -1.58, 3.16, 3.16, 0.05);
      brush.position(isShown ? sight.board : EMPTY_BOARD, 0.09);
      if (!isShown || !sight.line) return;
      const from = squareAt(sight.line[0]);
      const to = squareAt(sight.line[2]);
      // It runs a little past the middles of its end squares.
      const reach = 1.05;
      const start = `${from.column * reach} ${from.row * reach}`;
      const end = `${to.column * reach} ${to.row * reach}`;
      brush.line(WINNING_LINE, 0.07, `M${start}L${end}`);
    });
  }
}
