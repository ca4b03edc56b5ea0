// Has the annealer work on one assignment, slowly enough to be watched.

import type { Cooling, Route } from "#lab";
import type { Events } from "../../element/events.ts";
import type { Solver } from "./solver.ts";

const ROUNDS = 200;
const TRIALS_A_ROUND = 2000;
/** The least time that a round takes. */
const ROUND_MS = 35;

/** `route` is the solver's answer for those rooms. */
export async function anneal(
  events: Events,
  solver: Solver,
  { rooms, route }: { rooms: Uint8Array; route: Route },
  stopped: AbortSignal,
): Promise<void> {
  const seed = Date.now() % 2 ** 32;
  await solver.heat(rooms, ROUNDS * TRIALS_A_ROUND, seed);
  const history: Cooling[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const pause = new Promise((resolve) => setTimeout(resolve, ROUND_MS));
    const cooling = await solver.cool(TRIALS_A_ROUND);
    if (stopped.aborted) return;
    const trials = round * TRIALS_A_ROUND;
    history.push(cooling);
    events.emit("labAnnealing", {
      ...cooling,
      round,
      rounds: ROUNDS,
      trials,
      history,
      solved: route,
    });
    await pause;
    if (stopped.aborted) return;
  }
}
