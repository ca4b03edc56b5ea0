// The ledger has a byte for each game: its outcome, plus four times its opponent (docs/formats.md).

import type { Opponent, Outcome } from "#menace";

export const OUTCOMES: Outcome[] = ["win", "draw", "loss"];
const OPPONENTS: Opponent[] = ["person", "random", "perfect", "menace"];
const OPPONENT_STEP = 4;

/** As on Michie's chart. */
const POINTS: Record<Outcome, number> = { win: 3, draw: 1, loss: -1 };

export function outcomeOf(entry: number): Outcome {
  return OUTCOMES[entry % OPPONENT_STEP] ?? "draw";
}

export function opponentOf(entry: number): Opponent {
  return OPPONENTS[Math.floor(entry / OPPONENT_STEP)] ?? "person";
}

/** The score before the first game, and after each. */
export function scoresOf(ledger: Uint8Array): Int32Array {
  const scores = new Int32Array(ledger.length + 1);
  let score = 0;
  ledger.forEach((entry, game) => {
    score += POINTS[outcomeOf(entry)];
    scores[game + 1] = score;
  });
  return scores;
}
