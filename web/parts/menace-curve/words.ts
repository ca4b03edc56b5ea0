// What the curve shows, in sentences.

import type { Curve } from "#chronicle";
import type { Opponent } from "#menace";
import { withCommas } from "../../common/words.ts";

const OPPONENTS: Record<Opponent, string> = {
  person: "Against random play, which stands in for yours",
  random: "Against random play",
  perfect: "Against perfect play",
  menace: "Against the second MENACE",
};

/** For the space that `comparison` may need. */
export const LONGEST_COMPARISON = `${OPPONENTS.person}, it would now lose under 0.1% of games, and an untrained machine 99.9%.`;

/** Two chances that are closer than this need a decimal place to be told apart. */
const CLOSE = 0.03;

/** Writes either of two chances: with a decimal place only if it is small, or they are close. */
export function percentBeside(
  one: number,
  other: number,
): (chance: number) => string {
  const areClose = one !== other && Math.abs(one - other) < CLOSE;
  return (chance) => {
    if (chance === 0) return "0%";
    if (chance < 0.001) return "under 0.1%";
    const isFine = chance < 0.9995 && (areClose || chance < 0.0995);
    return `${(100 * chance).toFixed(isFine ? 1 : 0)}%`;
  };
}

/** For the key. */
export function aboutBatches({ batch }: Curve): string {
  return batch === 1
    ? "A game lost"
    : `Lost in each ${withCommas(batch)} games`;
}

export function headline({ games, recentGames, recentLosses }: Curve): string {
  if (games === 0) return "It has played no games yet";
  if (games === 1)
    return recentLosses ? "Lost its first game" : "Did not lose its first game";
  const which = games > recentGames ? "last" : "first";
  return `Lost ${recentLosses || "none"} of its ${which} ${recentGames}`;
}

export function comparison(curve: Curve): string {
  const { trained = 0, untrained = 0 } = curve.chances.at(-1) ?? {};
  const percent = percentBeside(trained, untrained);
  const against = OPPONENTS[curve.opponent];
  if (curve.hasDied)
    return `Its first box is empty, so it can play no more. An untrained machine would lose ${percent(untrained)} of games.`;
  if (curve.games === 0 && trained === untrained)
    return `${against}, new boxes would lose ${percent(untrained)} of games.`;
  return `${against}, it would now lose ${percent(trained)} of games, and an untrained machine ${percent(untrained)}.`;
}
