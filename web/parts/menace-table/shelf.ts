// This game's boxes, which lie ajar with their beads until those are rewarded or forfeited.

import type { Matchbox, Opened, Sight } from "#menace";
import { colourOf, rewardOf } from "../shared/menace/beads.ts";
import { BAD, type Brush, GOOD, INSIDE_OF_BOX, PAPER, QUIET } from "./brush.ts";
import { SHELF_Y } from "./layout.ts";
import { between, during } from "./motion.ts";

/** A side opens at most so many boxes in a game. */
const PLACES = 4;
const SPACING = 108;
/** A larger reward is still said in full. */
const MOST_BEADS_DROPPED = 3;
/** Each place's beads move so much later than the last's, as a share of the stage. */
const STAGGER = 0.1;

/** `wall` is the side's, whose boxes `opened` names. */
export function drawShelf(
  brush: Brush,
  sight: Sight,
  opened: Opened[],
  wall: Matchbox[],
): void {
  for (let place = 0; place < PLACES; place++) {
    const x = SPACING * (place - (PLACES - 1) / 2);
    const box = opened[place];
    const matchbox = box && wall[box.number];
    brush.at(x, SHELF_Y, 1, () => {
      if (box && matchbox) {
        drawBoxAjar(brush, matchbox);
        drawContents(brush, sight, box, place * STAGGER);
      } else {
        brush.rectangle("#0003", -48, -26, 96, 52, 4);
      }
    });
  }
}

function drawBoxAjar(brush: Brush, { label }: Matchbox): void {
  brush.rectangle("#c79a55", -50, -28, 100, 56, 4);
  brush.rectangle(INSIDE_OF_BOX, 4, -23, 41, 46, 2);
  brush.rectangle(PAPER, -46, -23, 46, 46, 2);
  brush.at(-23, 0, 14.5, () => brush.position(label, 0.15));
}

function drawWords(brush: Brush, words: string, paint: string): void {
  brush.text(words, 0, 46, 20, paint);
}

/** The bead that was drawn. As it is forfeited, it rises and fades. */
function drawBead(brush: Brush, colour: number, forfeited = 0): void {
  brush.context.globalAlpha = 1 - forfeited ** 3;
  brush.bead(colour, 24, 9 - 80 * forfeited, 12);
  brush.context.globalAlpha = 1;
}

function drawContents(
  brush: Brush,
  sight: Sight,
  { colour, side, number }: Opened,
  delay: number,
): void {
  if (colour === undefined) {
    drawWords(brush, "empty", BAD);
    return;
  }
  if (sight.stage !== "over") {
    drawBead(brush, colour);
    drawWords(brush, `Box ${number + 1}`, QUIET);
    return;
  }
  const reward = rewardOf(sight, side);
  const change = `${Math.abs(reward)} ${colourOf(colour).name}`;
  const progress = sight.progress - delay;
  if (reward < 0) {
    drawBead(brush, colour, during(progress, 0.15, 0.6));
    drawWords(brush, `−${change}`, BAD);
  } else {
    drawBead(brush, colour);
    dropBeads(brush, colour, Math.min(MOST_BEADS_DROPPED, reward), progress);
    drawWords(brush, `+${change}`, GOOD);
  }
}

function dropBeads(
  brush: Brush,
  colour: number,
  count: number,
  progress: number,
): void {
  for (let bead = 0; bead < count; bead++) {
    const fallen = during(progress - bead * STAGGER, 0, 0.4);
    brush.context.globalAlpha = Math.min(1, 4 * fallen);
    brush.bead(colour, 13 + 11 * bead, between(-100, -10, fallen), 10);
  }
  brush.context.globalAlpha = 1;
}
