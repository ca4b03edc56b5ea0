// MENACE in words and figures: what is happening, what a box holds, and how it can be beaten.

import { all, one, stamp, write } from "../extra.ts";
import {
  type Board,
  CELLS,
  COLOURS,
  counted,
  inkOn,
  type Matchbox,
  markAt,
  PAINTS,
  PLACES,
  rewardOf,
  type Sight,
  total,
} from "./types.ts";

export function caption(sight: Sight): string {
  const { stage, opened, opponent, outcome, has_died, is_resting, games } =
    sight;
  const last = opened.at(-1);
  if (has_died && is_resting) {
    return "Every opening has been punished, and the first box is empty: MENACE cannot begin. With Michie's beads, that happens three times in five against perfect play.";
  }
  if (opponent !== "person") {
    const rival =
      opponent === "menace" ? "a second MENACE" : `${opponent} play`;
    return is_resting
      ? `It has played ${counted(games)} games. Can you beat it now?`
      : `Training against ${rival}.`;
  }
  if (stage === "asking") {
    return `It drew a ${COLOURS[last?.colour ?? 0]} bead, and played ${PLACES[last?.square ?? 0]}. Your turn: put a cross in a square.`;
  }
  if (!outcome)
    return stage === "ready"
      ? "Play it, or train it."
      : "MENACE finds the box for this position, and shakes out a bead.";
  const reward = rewardOf(sight, 0);
  const result =
    last?.colour === undefined
      ? "That box was empty, so it resigns."
      : { win: "It won.", draw: "A draw.", loss: "You won!" }[outcome];
  const lesson =
    reward < 0
      ? "It forfeits the beads that it drew"
      : `Each box that it used gets ${reward} more of the colour drawn`;
  return `${result} ${lesson}. Tap the board to play again.`;
}

/** Fills a small board of nine cells. */
function showBoard(
  grid: HTMLElement,
  textOf: (square: number) => string,
): void {
  const cells = all(grid, "i");
  for (const [square, [column, row]] of CELLS.entries())
    write(cells[3 * row + column + 4] as Element, textOf(square));
}

function labelText(label: Board): (square: number) => string {
  return (square) => ["○", "✕"][markAt(label, square)] ?? `${square}`;
}

export function showBox(panel: HTMLElement, { label, beads }: Matchbox): void {
  showBoard(one(panel, ".small-board"), labelText(label));
  const rows = beads.flatMap((count, colour) => {
    if (count === 0) return [];
    const row = stamp(panel);
    one(row, "i").append(`${colour}`);
    Object.assign(one(row, "i").style, {
      background: PAINTS[colour],
      color: inkOn(colour),
    });
    one(row, "span").append(`${counted(count)} ${COLOURS[colour]}`);
    one(row, "b").append(`${Math.round((100 * count) / total(beads))}%`);
    return [row];
  });
  one(panel, "ul").replaceChildren(...rows);
}

export function showRisk(
  panel: HTMLElement,
  [chance = 0, ...line]: Float64Array,
): void {
  const percent = chance < 0.001 ? "under 0.1" : (100 * chance).toFixed(1);
  const words = `Yes: someone who knows its beads wins ${percent}% of games, most often like this.`;
  write(
    one(panel, "p span"),
    chance ? words : "No. These beads leave no way to win.",
  );
  const grid = one(panel, ".small-board");
  const turnAt = (square: number): number => line.indexOf(square);
  showBoard(grid, (square) =>
    turnAt(square) < 0
      ? ""
      : `${"○✕"[turnAt(square) % 2]}${turnAt(square) + 1}`,
  );
  grid.ariaLabel = `Moves in turn, MENACE's first: ${line.map((square) => PLACES[square]).join(", ") || "none"}`;
}
