// Says what MENACE is doing, and what the visitor can do next.

import type { Menace, Outcome, Sight } from "#menace";
import { one, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { aBead, counted, rewardOf } from "../shared/menace/beads.ts";
import { squareAt } from "../shared/menace/board.ts";
import { FIRST_PLAYER } from "../shared/menace/events.ts";
import { isFigure } from "../shared/menace/figure.ts";
import { watch } from "../shared/menace/watching.ts";

const OUT_OF_BEADS =
  "Every opening has been punished, and the first box is empty: MENACE cannot begin. With Michie's beads, that happens three times in five against perfect play.";

const RESULTS: Record<Outcome, string> = {
  win: "It won.",
  draw: "A draw.",
  loss: "You won!",
};

function whileTraining({ opponent, isResting, games }: Sight): string {
  if (isResting) {
    const played = `${counted(games)} ${games === 1 ? "game" : "games"}`;
    return `It has played ${played}. Can you beat it now?`;
  }
  const rival = opponent === "menace" ? "a second MENACE" : `${opponent} play`;
  return `Training against ${rival}.`;
}

function afterItsMove({ opened }: Sight): string {
  const last = opened.at(-1);
  const square = squareAt(last?.square).name;
  return `It drew ${aBead(last?.colour)}, and played ${square}. Your turn: put a cross in a square.`;
}

function afterGame(sight: Sight, outcome: Outcome): string {
  const hasResigned = sight.opened.at(-1)?.colour === undefined;
  const result = hasResigned
    ? "That box was empty, so it resigns."
    : RESULTS[outcome];
  const reward = rewardOf(sight, FIRST_PLAYER);
  const lesson =
    reward < 0
      ? "It forfeits the beads that it drew"
      : `Each box that it used gets ${reward} more of the colour drawn`;
  return `${result} ${lesson}. Tap the board to play again.`;
}

function captionOf(sight: Sight): string {
  if (sight.hasDied && sight.isResting) return OUT_OF_BEADS;
  if (sight.opponent !== "person") return whileTraining(sight);
  if (sight.stage === "asking") return afterItsMove(sight);
  if (sight.outcome) return afterGame(sight, sight.outcome);
  if (sight.stage === "ready") return "Play it, or train it.";
  return "MENACE finds the box for this position, and shakes out a bead.";
}

export const part: Part<Menace> = {
  markup:
    '<div class="captions menace-caption" part="caption" aria-live="polite"><p></p></div>',

  connect(root, machine) {
    // In a room it has the height that the look kept for it while it loaded.
    if (isFigure(root)) root.dataset.longest = OUT_OF_BEADS;
    const words = one(root, "p");
    watch(root, machine, (sight) => setText(words, captionOf(sight)));
  },
};
