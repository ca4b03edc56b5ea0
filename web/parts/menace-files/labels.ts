// A page to print, for building the real thing.

import type { Matchbox } from "#menace";
import { withCommas } from "../../common/words.ts";
import { COLOURS, colourOf, total } from "../shared/menace/beads.ts";
import { markAt, SQUARES } from "../shared/menace/board.ts";
import { FIRST_PLAYER, type Side } from "../shared/menace/events.ts";

const STYLE = `
  body { font: 9pt system-ui, sans-serif; margin: 8mm }
  main { display: flex; flex-wrap: wrap }
  section {
    box-sizing: border-box; width: 36mm; height: 15mm; padding: 1mm; border: .2mm dashed #888;
    display: flex; gap: 1mm; break-inside: avoid;
  }
  svg { width: 12.5mm; flex: none; font-size: .8px; text-anchor: middle }`;

const GRID =
  '<path d="M-.5-1.5v3M.5-1.5v3M-1.5-.5h3M-1.5 .5h3" stroke="#000" stroke-width=".04"/>';

/** In points: the room for words on a label, and the sizes of type to try. */
const ROOM = { width: 57, height: 35 };
const SIZES = [6, 5.5, 5, 4.5, 4, 3.5, 3, 2.5];
/** For each point of its size, a wide face takes about so much. */
const LETTER = { width: 0.58, height: 1.1 };

const LETTERS = { nought: "O", cross: "X" };

/** Its position, with the number of each square that it has beads for. */
function diagramOf({ label, beads }: Matchbox): string {
  const texts = SQUARES.map(({ column, row }, square) => {
    const mark = markAt(label, square);
    if (mark) {
      return `<text x="${column}" y="${row + 0.3}" font-weight="bold">${LETTERS[mark]}</text>`;
    }
    const number = beads[square] ? square : "";
    return `<text x="${column}" y="${row + 0.2}" font-size=".5">${number}</text>`;
  });
  return `<svg viewBox="-1.5 -1.5 3 3">${GRID}${texts.join("")}</svg>`;
}

/** Lines break only between phrases, each of which has a comma and a space after it. */
function fits(phrases: string[], size: number): boolean {
  const lettersALine = ROOM.width / (LETTER.width * size);
  let lines = 1;
  let letters = 0;
  for (const { length } of phrases) {
    if (length + 1 > lettersALine) return false;
    if (letters + length + 1 > lettersALine) {
      lines++;
      letters = 0;
    }
    letters += length + 2;
  }
  return lines * LETTER.height * size <= ROOM.height;
}

function labelOf(box: Matchbox, number: number): string {
  const contents = box.beads.flatMap((count, colour) =>
    count > 0 ? `${withCommas(count)}\u00a0${colourOf(colour).name}` : [],
  );
  const title = `Box ${number + 1}`;
  const size = SIZES.find((each) => fits([title, ...contents], each)) ?? 2;
  const words = `<b>${title}</b> ${contents.join(", ")}`;
  return `<section>${diagramOf(box)}<span style="font: ${size}pt/${LETTER.height} sans-serif">${words}</span></section>`;
}

export function labelsPage(boxes: Matchbox[], side: Side): string {
  const isOpener = side === FIRST_PLAYER;
  const name = isOpener ? "MENACE" : "MENACE's second player";
  const role = isOpener
    ? "MENACE opens, with noughts"
    : "These boxes play second, with crosses";
  const needed = COLOURS.map((_, colour) =>
    total(boxes.map(({ beads }) => beads[colour] ?? 0)),
  );
  const shoppingList = needed.map(
    (count, colour) =>
      `${withCommas(count)} ${colourOf(colour).name} (square ${colour})`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${name}: labels and beads</title>
<style>${STYLE}</style>
<h1>${name}: ${boxes.length} boxes and ${withCommas(total(needed))} beads</h1>
<p>${shoppingList.join(", ")}. Buy spares for the rewards.</p>
<p>Print at full size, for a matchbox's end. ${role}. Find the box that matches the board, turned or mirrored if need be, and draw a bead: its colour gives the square. Leave the box ajar until the game has ended, then reward it.</p>
<main>${boxes.map(labelOf).join("")}</main>
</html>`;
}
