// What a game did to a box, in sentences.

import type { Ending, Lesson } from "#chronicle";
import type { Outcome } from "#menace";
import { withCommas } from "../../common/words.ts";
import { aBead, colourOf, some, total } from "../shared/menace/beads.ts";
import { squareAt } from "../shared/menace/board.ts";

const VERDICTS: Record<Outcome, string> = {
  win: "It won",
  draw: "A draw",
  loss: "It lost",
};

/** For the space that `explain` may need. */
export const LONGEST_EXPLANATION =
  "Out came an amber bead. It played bottom right. The game was drawn, so 100 amber beads were taken away. The chance of that move went from 99.9% to 99.8%.";

export function verdictOf({ game, ending }: Lesson): string {
  if (ending) return VERDICTS[ending.outcome];
  return game ? "Playing" : "";
}

/** The chance that a square's beads come out, in per cent. */
function chanceOf(beads: number[], square: number): number {
  return (100 * (beads[square] ?? 0)) / (total(beads) || 1);
}

function consequence(change: number, colour: string): string {
  const count = Math.abs(change);
  if (count === 0) return "which by these rules changes nothing";
  const beads = count === 1 ? "bead was" : "beads were";
  const done = change > 0 ? "added" : "taken away";
  return `so ${withCommas(count)} ${colour} ${beads} ${done}`;
}

function effect(before: number[], after: number[], square: number): string {
  if (total(after) === 0) return "The box is now empty.";
  const from = chanceOf(before, square);
  const to = chanceOf(after, square);
  const places = from.toFixed(0) === to.toFixed(0) ? 1 : 0;
  if (from.toFixed(places) === to.toFixed(places))
    return `The chance of that move is still ${from.toFixed(0)}%.`;
  const went = to > from ? "rose" : "fell";
  return `The chance of that move ${went} from ${from.toFixed(places)}% to ${to.toFixed(places)}%.`;
}

function resultOf({ outcome }: Ending): string {
  return outcome === "draw" ? "The game was drawn" : VERDICTS[outcome];
}

export function explain(lesson: Lesson): string {
  const { game, drawn, before, colours, ending } = lesson;
  if (!game) {
    return `It holds ${some(total(before), "bead")}, each shown on the square that its colour stands for. The next game to open this box will be shown here.`;
  }
  if (drawn === undefined)
    return "The box was empty, so there was no bead to draw, and MENACE resigned.";

  const colour = colourOf(colours[drawn]).name;
  const move = `Out came ${aBead(colours[drawn])}. It played ${squareAt(drawn).name}.`;
  if (!ending) return `${move} The box lies open until the game ends.`;
  const change = (ending.after[drawn] ?? 0) - (before[drawn] ?? 0);
  const reward = `${resultOf(ending)}, ${consequence(change, colour)}.`;
  return `${move} ${reward} ${effect(before, ending.after, drawn)}`;
}
