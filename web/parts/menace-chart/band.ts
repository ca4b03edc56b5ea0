// Other machines, trained with the same settings. Their spread shows how much of a score is luck.

import type { Menace, Sight } from "#menace";
import { scoresOf } from "../shared/menace/ledger.ts";

const MACHINES = 100;
/** So few are trained at a time that no frame is held up. */
const MACHINES_AT_A_TIME = 2;
/** Each plays so many games, unless it runs out of beads. */
export const BAND_GAMES = 1000;
/** The band leaves out this share of them at each edge. */
const LEFT_OUT = 0.1;

/** There is a band only for the results of one set of rules, against one opponent that can be run. */
function settingsOf({
  rules,
  opponent,
  isMixed,
  games,
}: Sight): string | undefined {
  if (isMixed || opponent === "person" || games === 0) return undefined;
  return JSON.stringify([rules, opponent]);
}

export class Band {
  /** Each machine's scores, game by game. */
  #runs: Int32Array[] = [];
  #settings: string | undefined;

  constructor(readonly menace: Menace) {}

  get machines(): number {
    return this.#runs.length;
  }

  /** How many of them ran out of beads. */
  get deaths(): number {
    return this.#runs.filter((scores) => scores.length <= BAND_GAMES).length;
  }

  /** Trains a few more machines, and tells whether it has all that it wants. Other settings begin a new band. */
  grow(sight: Sight): boolean {
    const settings = settingsOf(sight);
    if (settings !== this.#settings) {
      this.#settings = settings;
      this.#runs = [];
    }
    if (!settings) return true;
    const wanted = Math.min(MACHINES, this.machines + MACHINES_AT_A_TIME);
    for (let seed = this.machines; seed < wanted; seed++) {
      this.#runs.push(scoresOf(this.menace.trial(seed, BAND_GAMES)));
    }
    return this.machines === MACHINES;
  }

  /** Its edges, after so many games. A machine that has run out keeps its last score. */
  edgesAt(game: number): { low: number; high: number } {
    const scores = this.#runs.map((run) => run[game] ?? run.at(-1) ?? 0);
    scores.sort((one, other) => one - other);
    const scoreAt = (share: number): number =>
      scores[Math.floor(share * scores.length)] ?? 0;
    return { low: scoreAt(LEFT_OUT), high: scoreAt(1 - LEFT_OUT) };
  }
}
