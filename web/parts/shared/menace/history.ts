// For MENACE's parts that show how the boxes came to be as they are.

import type { Menace } from "#menace";
import type { Machine } from "../../../element/machine.ts";
import { catchingUp } from "../catching-up.ts";
import { changeDetector, watch } from "./watching.ts";

/** Calls `show` once the history has been gone over, each time that the boxes or the game have changed. */
export function watchHistory(
  root: HTMLElement,
  machine: Machine<Menace>,
  show: () => void,
): void {
  const { hardware, events, report } = machine;
  const hasChanged = changeDetector();
  let isStale = true;

  const catchUp = catchingUp(root, machine, () => {
    try {
      if (!hardware.catchUp()) return false;
      show();
    } catch (problem) {
      report(problem);
    }
    isStale = false;
    return true;
  });

  // Other boxes may hold the same beads, after as many games, and have come by them otherwise.
  for (const kind of ["loaded", "obeyed", "commanded"] as const) {
    events.on(kind, () => {
      isStale = true;
    });
  }
  watch(root, machine, ({ games, gamesLeft, opened, rules, opponent }) => {
    const isLast = gamesLeft === 0;
    const state = [games, isLast, opened, rules, opponent, hardware.digest()];
    if (hasChanged(state)) isStale = true;
    if (isStale) catchUp();
  });
}
