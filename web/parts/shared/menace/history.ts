// For MENACE's parts that show how the boxes came to be as they are. A later module works that out.

import type * as ChronicleModule from "#chronicle";
import type { Chronicler } from "#chronicle";
import type { Menace } from "#menace";
import { once } from "../../../common/once.ts";
import { loadWasm } from "../../../common/scripts.ts";
import type { Machine } from "../../../element/machine.ts";
import { catchingUp, onceSeen } from "../catching-up.ts";
import { changeDetector, watch } from "./watching.ts";

const loadModule = once(() => loadWasm<typeof ChronicleModule>("chronicle"));

interface Reader {
  wantsCurve: boolean;
  /** Called once the history has been gone over, each time that the boxes or the game have changed. */
  show(chronicler: Chronicler): void;
}

async function follow(
  root: HTMLElement,
  machine: Machine<Menace>,
  reader: Reader,
): Promise<void> {
  const { host, hardware, events, report, ended } = machine;
  const module = await loadModule();
  if (ended.aborted) return;
  const hasChanged = changeDetector();
  let chronicler: Chronicler | undefined;
  /** The machine has changed since the chronicler was aimed at it. */
  let isStale = true;
  let isShown = false;
  ended.addEventListener("abort", () => chronicler?.free());

  function aimAt(recording: Uint8Array): Chronicler {
    chronicler?.aim(recording);
    return chronicler ?? new module.Chronicler(recording, reader.wantsCurve);
  }

  function aim(): Chronicler {
    isStale = false;
    try {
      return aimAt(host.recording());
    } catch {
      // The visit is over a recording's limits, so there is only its present to go by.
      return aimAt(host.still());
    }
  }

  const catchUp = catchingUp(root, machine, () => {
    try {
      if (isStale || !chronicler) chronicler = aim();
      if (!chronicler.work()) return false;
      reader.show(chronicler);
    } catch (problem) {
      report(problem);
    }
    isShown = true;
    return true;
  });

  function noteChange(): void {
    isStale = true;
    isShown = false;
  }

  // Other boxes may hold the same beads, after as many games, and have come by them otherwise.
  for (const kind of ["loaded", "obeyed", "commanded"] as const)
    events.on(kind, noteChange);
  watch(root, machine, ({ games, gamesLeft, opened, rules, opponent }) => {
    const isLast = gamesLeft === 0;
    if (hasChanged(games, isLast, opened, rules, opponent, hardware.digest()))
      noteChange();
    if (!isShown) catchUp();
  });
}

/** Return it from `connect`. */
export function watchHistory(
  root: HTMLElement,
  machine: Machine<Menace>,
  reader: Reader,
): Promise<void> {
  return onceSeen(root, machine, () => follow(root, machine, reader));
}
