// The annealer at work on one assignment, beside the solver's answer.

import type { Remote } from "comlink";
import { one } from "../extra.ts";
import type { Atlas } from "./atlas.ts";
import { duration, type Route, type Solver } from "./types.ts";

const [ROUNDS, TRIALS_A_ROUND] = [200, 2000];
/** Slow enough to watch. */
const ROUND_MS = 35;
/** The chart's top is this much dearer than the solver's route, whose line is at `FLOOR`. */
const [RANGE, FLOOR] = [0.08, 92];

function judgement(best: number, { cost, optimal }: Route): string {
  if (best === cost)
    return `It has matched the solver, but cannot tell that${optimal ? " this is the best" : ""}.`;
  const gap = `${(Math.abs(best - cost) / 1000).toFixed(2)} s`;
  return best > cost
    ? `It has frozen ${gap} behind the solver.`
    : `It is ${gap} ahead: the solver's limit had stopped its proof.`;
}

export async function anneal(
  root: HTMLElement,
  solver: Remote<Solver>,
  atlas: Atlas,
  { rooms, route }: { rooms: number[]; route: Route },
  stopped: AbortSignal,
): Promise<void> {
  const [panel, paths] = [one(root, ".cooling"), { wander: "", best: "" }];
  const height = (cost: number): string =>
    (FLOOR * (1 - (cost / route.cost - 1) / RANGE)).toFixed(1);
  await solver.heat(rooms, ROUNDS * TRIALS_A_ROUND, Date.now() >>> 0);
  for (let round = 1; round <= ROUNDS; round++) {
    const pause = new Promise((resolve) => setTimeout(resolve, ROUND_MS));
    const { temperature, cost, best, stops } =
      await solver.cool(TRIALS_A_ROUND);
    if (stopped.aborted) return;
    const move = `${round === 1 ? "M" : "L"}${(100 * round) / ROUNDS} `;
    paths.wander += move + height(cost);
    paths.best += move + height(best);
    for (const [name, outline] of Object.entries(paths))
      one(panel, `.${name}`).setAttribute("d", outline);
    atlas.trace(".annealed", round < ROUNDS ? stops : []);
    const state =
      round < ROUNDS
        ? `Temperature ${(temperature / 1000).toFixed(2)} s.`
        : judgement(best, route);
    one(panel, "p").textContent =
      `${(round * TRIALS_A_ROUND).toLocaleString("en")} trials: ${duration(best)}, against ${duration(route.cost)}. ${state}`;
    await pause;
  }
}
