// The wall, the box in hand, this game's boxes and the board. All of it follows from the machine's
// time, so it can be slowed or rewound.

import { Brush, INK, PAPER } from "./brush.ts";
import {
  CELLS,
  COLOURS,
  counted,
  type Matchbox,
  markAt,
  type Opened,
  rewardOf,
  type Sight,
  total,
} from "./types.ts";
import { COLUMNS, cornerOf, HIGH, ROWS, Wall, WIDE } from "./wall.ts";

interface Layout {
  width: number;
  wall: [left: number, top: number, scale: number];
  /** The middle of the table's top edge. */
  table: [number, number];
}

/** The style sheet gives the canvas these two shapes, and puts the squares' buttons on the board. */
const BESIDE: Layout = { width: 1180, wall: [22, 24, 1], table: [945, 10] };
const BELOW: Layout = { width: 460, wall: [8, 700, 0.65], table: [230, 0] };
/** Down from the table's top edge. */
const [HAND, SHELF, BOARD] = [105, 268, 518];
const SQUARE = 106;
/** On the box in hand. A larger label, turning, would cover enough of the picture to count as a flash. */
const LABEL_SQUARE = 41;
/** With a shorter beat than this, in microseconds, nothing could be followed, and it would flash. */
const SHORTEST_SHOWN = 100_000;
/** Below this a box comes out already turned and is not shaken, since its label's lines would flash. */
const SHORTEST_HANDLED = 300_000;

const VERDICTS = { win: "MENACE wins", draw: "A draw", loss: "MENACE loses" };

/** How far `progress` is through a part of the whole, eased. */
function during(progress: number, from: number, to: number): number {
  const share = Math.min(1, Math.max(0, (progress - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

const between = (from: number, to: number, share: number): number =>
  from + (to - from) * share;

export function isWatchable({ beat, is_resting }: Sight): boolean {
  return is_resting || beat >= SHORTEST_SHOWN;
}

export class Scene {
  readonly #brush: Brush;
  readonly #wall = new Wall();
  readonly #isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#brush = new Brush(
      canvas.getContext("2d") as CanvasRenderingContext2D,
    );
  }

  get #layout(): Layout {
    return this.canvas.width > this.canvas.height ? BESIDE : BELOW;
  }

  boxUnder({ offsetX, offsetY }: MouseEvent): number | undefined {
    const [{ width, wall }, shown] = [this.#layout, this.canvas.clientWidth];
    const column = Math.floor(
      ((offsetX * width) / shown - wall[0]) / wall[2] / WIDE,
    );
    const row = Math.floor(
      ((offsetY * width) / shown - wall[1]) / wall[2] / HIGH,
    );
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS
      ? row * COLUMNS + column
      : undefined;
  }

  /** `side` is whose wall is shown. */
  draw(sight: Sight, boxes: Matchbox[][], side: number, chosen?: number): void {
    const [brush, { width, wall, table }] = [this.#brush, this.#layout];
    const scale = this.canvas.width / width;
    const opened = isWatchable(sight) ? sight.opened : [];
    brush.at(0, 0, scale, () => {
      brush.box("#1c2f27", 0, 0, width, this.canvas.height / scale);
      brush.at(...wall, () => {
        brush.box("#2a1b0d", -8, -8, COLUMNS * WIDE + 16, ROWS * HIGH + 16, 8);
        const picture = this.#wall.picture(boxes[side] ?? [], scale * wall[2]);
        brush.context.drawImage(picture, 0, 0, COLUMNS * WIDE, ROWS * HIGH);
        const out = opened
          .filter((box) => box.side === side)
          .map(({ number }) => number);
        for (const number of out)
          brush.box("#000", ...cornerOf(number), WIDE, HIGH);
        for (const number of chosen === undefined ? out : [...out, chosen]) {
          brush.line(
            number === chosen ? "#52d5ff" : "#c9e56a",
            4,
            `M${cornerOf(number)}h${WIDE}v${HIGH}h-${WIDE}z`,
          );
        }
      });
      brush.at(...table, 1, () => {
        this.#board(sight);
        this.#shelf(
          sight,
          opened.filter((box) => box.side === side),
          boxes,
        );
        const last = opened.at(-1);
        const matchbox = last && boxes[last.side]?.[last.number];
        if (last && matchbox && sight.stage !== "over")
          return this.#hand(sight, last, matchbox);
        const verdict =
          isWatchable(sight) && sight.outcome && VERDICTS[sight.outcome];
        brush.text(
          verdict || (sight.is_resting ? "MENACE" : "Training"),
          0,
          HAND - 35,
          50,
        );
        brush.text(
          `${counted(sight.games)} ${sight.games === 1 ? "game" : "games"} played`,
          0,
          HAND + 18,
          24,
          "#b9c7bd",
        );
      });
    });
  }

  #board(sight: Sight): void {
    const brush = this.#brush;
    brush.at(0, BOARD, SQUARE, () => {
      brush.box("#0005", -1.56, -1.55, 3.18, 3.2, 0.06);
      brush.box(PAPER, -1.58, -1.58, 3.16, 3.16, 0.05);
      brush.position(isWatchable(sight) ? sight.board : [0, 0], 0.09);
      const [first, , last] = (sight.line ?? []).map((square) =>
        CELLS[square]?.map((at) => at * 1.05),
      );
      if (first && isWatchable(sight))
        brush.line(`${INK}aa`, 0.07, `M${first}L${last}`);
    });
  }

  /** This game's boxes lie ajar with their beads, until those are rewarded or forfeited. */
  #shelf(sight: Sight, opened: Opened[], boxes: Matchbox[][]): void {
    const brush = this.#brush;
    const settled =
      sight.stage === "shaking"
        ? opened.length - Number(opened.at(-1) === sight.opened.at(-1))
        : opened.length;
    for (let place = 0; place < 4; place++) {
      brush.at(108 * place - 162, SHELF, 1, () => {
        const box = place < settled ? opened[place] : undefined;
        const matchbox = box && boxes[box.side]?.[box.number];
        if (!box || !matchbox) return brush.box("#0003", -48, -26, 96, 52, 4);
        brush.box("#c79a55", -50, -28, 100, 56, 4);
        brush.box("#3a2812", 4, -23, 41, 46, 2);
        brush.box(PAPER, -46, -23, 46, 46, 2);
        brush.at(-23, 0, 14.5, () => brush.position(matchbox.label, 0.15));
        if (box.colour === undefined)
          return brush.text("empty", 0, 46, 20, "#ff9c85");
        const [isOver, reward] = [
          sight.stage === "over",
          rewardOf(sight, box.side),
        ];
        const lost =
          isOver && reward < 0
            ? during(sight.progress, 0.15 + place * 0.1, 0.6 + place * 0.1)
            : 0;
        brush.context.globalAlpha = 1 - lost ** 3;
        brush.bead(box.colour, 24, 9 - 80 * lost, 12);
        for (let extra = 0; isOver && extra < Math.min(3, reward); extra++) {
          const fallen = during(
            sight.progress,
            0.1 * (place + extra),
            0.4 + 0.1 * (place + extra),
          );
          brush.context.globalAlpha = Math.min(1, 4 * fallen);
          brush.bead(
            box.colour,
            13 + 11 * extra,
            between(-100, -10, fallen),
            10,
          );
        }
        brush.context.globalAlpha = 1;
        const change = `${reward < 0 ? "−" : "+"}${Math.abs(reward)} ${COLOURS[box.colour]}`;
        brush.text(
          isOver ? change : `Box ${box.number + 1}`,
          0,
          46,
          20,
          isOver ? (reward < 0 ? "#ff9c85" : "#c9e56a") : "#b9c7bd",
        );
      });
    }
  }

  /** It slides out, turns to match the board, is shaken, and gives its bead. */
  #hand(
    sight: Sight,
    { number, symmetry, colour, square }: Opened,
    { label, beads }: Matchbox,
  ): void {
    const [brush, { wall, table }] = [this.#brush, this.#layout];
    const progress = sight.stage === "shaking" ? sight.progress : 1;
    const isHurried = sight.beat < SHORTEST_HANDLED;
    const [out, turned, open, given] = [
      during(progress, 0, 0.2),
      isHurried ? 1 : during(progress, 0.22, 0.42),
      during(progress, 0.4, 0.5),
      during(progress, 0.76, 0.97),
    ];
    const shake =
      this.#isCalm || isHurried
        ? 0
        : Math.sin(progress * 40) *
          Math.sin(Math.PI * during(progress, 0.48, 0.74));
    const [left, top] = cornerOf(number);
    const x =
      between(wall[0] + (left + WIDE / 2) * wall[2] - table[0], -105, out) +
      9 * shake;
    const y = between(
      wall[1] + (top + HIGH / 2) * wall[2] - table[1],
      HAND,
      out,
    );
    brush.at(x, y, between(0.2 * wall[2], 1, out), () => {
      brush.at(200 * open, 0, 1, () => {
        brush.box("#b08545", -100, -78, 205, 156, 5);
        brush.box("#3a2812", -92, -70, 189, 140, 3);
        const scale = Math.min(1, 38 / total(beads));
        const heap = beads.flatMap((count, colour) =>
          Array<number>(Math.ceil(count * scale)).fill(colour),
        );
        if (given > 0) heap.splice(heap.indexOf(colour ?? -1), 1);
        for (const [index, colour] of heap.entries()) {
          const spot = (index * 29) % 48;
          brush.bead(
            colour,
            23 * (spot % 8) - 78 + 5 * shake * Math.sin(index),
            22.5 * (spot >> 3) - 56 + 5 * shake * Math.cos(index * 3),
            10.5,
          );
        }
        if (colour === undefined) brush.text("Empty", 0, 0, 36, "#ff9c85");
      });
      brush.box("#0006", -98, -80, 206, 170, 8);
      brush.box("#d1a55e", -104, -86, 208, 172, 6);
      const flip = symmetry < 4 ? 1 : Math.cos(Math.PI * turned);
      const angle = ((((symmetry + 1) % 4) - 1) * turned * Math.PI) / 2;
      brush.at(0, 0, LABEL_SQUARE, () => {
        brush.context.rotate(angle);
        brush.context.scale(flip, 1);
        brush.box(PAPER, -1.6, -1.6, 3.2, 3.2, 0.06);
        brush.position(label, 0.1);
      });
      for (const [colour, [column, row]] of CELLS.entries()) {
        if (markAt(label, colour) >= 0 || !beads[colour]) continue;
        const [across, down, cos, sin] = [
          LABEL_SQUARE * column * flip,
          LABEL_SQUARE * row,
          Math.cos(angle),
          Math.sin(angle),
        ];
        brush.bead(
          colour,
          across * cos - down * sin,
          across * sin + down * cos,
          12,
        );
      }
    });
    if (out === 1)
      brush.text(
        `Box ${number + 1}: ${counted(total(beads))} beads`,
        0,
        HAND + 108,
        21,
        "#b9c7bd",
      );
    const [column = 0, row = 0] = CELLS[square ?? 0] ?? [];
    if (colour !== undefined && given > 0 && sight.stage === "shaking") {
      brush.bead(
        colour,
        between(95, column * SQUARE, given),
        between(HAND, BOARD + row * SQUARE, given),
        between(11, 26, given),
      );
    }
  }
}
