// The box in hand. It slides out of the wall, turns to match the board, is shaken, and gives its bead.

import type { Matchbox, Opened, Sight } from "#menace";
import { counted, total } from "../shared/menace/beads.ts";
import { markAt, SQUARES, squareAt } from "../shared/menace/board.ts";
import { BAD, type Brush, INSIDE_OF_BOX, PAPER, QUIET } from "./brush.ts";
import { BOARD_Y, HAND_Y, type Layout, SQUARE_SIDE } from "./layout.ts";
import { between, during } from "./motion.ts";
import { BOX_HEIGHT, BOX_WIDTH, cornerOf } from "./wall.ts";

/** Where the box's cover comes to rest, and how far its tray slides out. */
const COVER_X = -105;
const TRAY_TRAVEL = 200;
/** A larger label, turning, would cover enough of the picture to count as a flash. */
const LABEL_SQUARE_SIDE = 41;
/** With a shorter beat a box comes out turned and is not shaken, since its label's lines would flash. */
const SHORTEST_BEAT_HANDLED = 300_000;
/** Symmetries from this one on are mirrored. Each is also turned so many quarters clockwise. */
const FIRST_MIRRORED = 4;

/** The tray has a grid of spots for beads. A fuller box shows its colours' shares. */
const TRAY_COLUMNS = 8;
const TRAY_SPOTS = 48;
const MOST_BEADS_SHOWN = 38;
/** It shares no factor with the number of spots, so it scatters beads and never stacks two. */
const SCATTER = 29;

export interface InHand {
  sight: Sight;
  opened: Opened;
  matchbox: Matchbox;
  /** The visitor prefers less motion. */
  isCalm: boolean;
}

/** How far each movement has got, from 0 to 1. */
interface Pose {
  takenOut: number;
  turned: number;
  slidOpen: number;
  beadGiven: number;
  /** This one swings between -1 and 1. */
  shake: number;
}

function poseOf({ sight, isCalm }: InHand): Pose {
  const progress = sight.stage === "shaking" ? sight.progress : 1;
  const isHurried = sight.beat < SHORTEST_BEAT_HANDLED;
  const vigour = Math.sin(Math.PI * during(progress, 0.48, 0.74));
  return {
    takenOut: during(progress, 0, 0.2),
    turned: isHurried ? 1 : during(progress, 0.22, 0.42),
    slidOpen: during(progress, 0.4, 0.5),
    beadGiven: during(progress, 0.76, 0.97),
    shake: isCalm || isHurried ? 0 : Math.sin(progress * 40) * vigour,
  };
}

/** The origin is the table's. */
export function drawHand(brush: Brush, layout: Layout, hand: InHand): void {
  const { sight, opened, matchbox } = hand;
  const { wall, wallScale, table } = layout;
  const pose = poseOf(hand);

  const corner = cornerOf(opened.number);
  const homeX = wall.x + (corner.x + BOX_WIDTH / 2) * wallScale - table.x;
  const homeY = wall.y + (corner.y + BOX_HEIGHT / 2) * wallScale - table.y;
  const x = between(homeX, COVER_X, pose.takenOut) + 9 * pose.shake;
  const y = between(homeY, HAND_Y, pose.takenOut);
  const scale = between(0.2 * wallScale, 1, pose.takenOut);
  brush.at(x, y, scale, () => {
    brush.at(TRAY_TRAVEL * pose.slidOpen, 0, 1, () =>
      drawTray(brush, hand, pose),
    );
    drawCover(brush, hand, pose);
  });

  if (pose.takenOut === 1) {
    const beads = counted(total(matchbox.beads));
    const words = `Box ${opened.number + 1}: ${beads} beads`;
    brush.text(words, 0, HAND_Y + 108, 21, QUIET);
  }
  if (sight.stage === "shaking") drawGivenBead(brush, opened, pose);
}

/** The colour of each bead that is shown in the tray. */
function heapOf({ beads }: Matchbox): number[] {
  const share = Math.min(1, MOST_BEADS_SHOWN / total(beads));
  return beads.flatMap((count, colour) =>
    Array<number>(Math.ceil(count * share)).fill(colour),
  );
}

function drawTray(
  brush: Brush,
  { opened, matchbox }: InHand,
  pose: Pose,
): void {
  brush.rectangle("#b08545", -100, -78, 205, 156, 5);
  brush.rectangle(INSIDE_OF_BOX, -92, -70, 189, 140, 3);
  const heap = heapOf(matchbox);
  if (opened.colour !== undefined && pose.beadGiven > 0) {
    heap.splice(heap.indexOf(opened.colour), 1);
  }
  const rattle = 5 * pose.shake;
  for (const [index, colour] of heap.entries()) {
    const spot = (index * SCATTER) % TRAY_SPOTS;
    const column = spot % TRAY_COLUMNS;
    const row = Math.floor(spot / TRAY_COLUMNS);
    const x = 23 * column - 78 + rattle * Math.sin(index);
    const y = 22.5 * row - 56 + rattle * Math.cos(index * 3);
    brush.bead(colour, x, y, 10.5);
  }
  if (opened.colour === undefined) brush.text("Empty", 0, 0, 36, BAD);
}

function drawCover(
  brush: Brush,
  { opened, matchbox }: InHand,
  pose: Pose,
): void {
  const { label, beads } = matchbox;
  brush.rectangle("#0006", -98, -80, 206, 170, 8);
  brush.rectangle("#d1a55e", -104, -86, 208, 172, 6);

  const isMirrored = opened.symmetry >= FIRST_MIRRORED;
  const flip = isMirrored ? Math.cos(Math.PI * pose.turned) : 1;
  // Three quarters clockwise is shown as one the other way.
  const quarters = ((opened.symmetry + 1) % 4) - 1;
  const angle = (quarters * pose.turned * Math.PI) / 2;
  brush.at(0, 0, LABEL_SQUARE_SIDE, () => {
    brush.context.rotate(angle);
    brush.context.scale(flip, 1);
    brush.rectangle(PAPER, -1.6, -1.6, 3.2, 3.2, 0.06);
    brush.position(label, 0.1);
  });

  // A bead on each free square gives its colour. These go round with the label, but stay upright.
  for (const [square, { column, row }] of SQUARES.entries()) {
    if (markAt(label, square) || !beads[square]) continue;
    const across = LABEL_SQUARE_SIDE * column * flip;
    const down = LABEL_SQUARE_SIDE * row;
    const x = across * Math.cos(angle) - down * Math.sin(angle);
    const y = across * Math.sin(angle) + down * Math.cos(angle);
    brush.bead(square, x, y, 12);
  }
}

/** On its way from the tray to the square that it names. */
function drawGivenBead(
  brush: Brush,
  opened: Opened,
  { beadGiven }: Pose,
): void {
  if (opened.colour === undefined || beadGiven === 0) return;
  const { column, row } = squareAt(opened.square);
  const x = between(COVER_X + TRAY_TRAVEL, column * SQUARE_SIDE, beadGiven);
  const y = between(HAND_Y, BOARD_Y + row * SQUARE_SIDE, beadGiven);
  brush.bead(opened.colour, x, y, between(11, 26, beadGiven));
}
