// How a script waits. Only the time for which the exhibit plays counts.

import type { Machine } from "../machine.ts";

/** A wait that is hurried passes in frames of this length. */
const HURRIED_FRAME_MS = 50;
/** It gives the page a turn after so much work. */
const WORK_MS = 12;

/** What whoever runs a script has to say about its waits. */
export interface Pacing {
  /** Whether they should now pass flat out, and not as frames come. */
  isHurried?(): boolean;
  /** The script can do nothing more unless time passes. */
  needsTime?(): void;
  /** Whether its `resume` may end the present pause. */
  mayResume?(): boolean;
  /** It has begun to wait for frames. */
  onWait?(): void;
}

interface Wait {
  seconds: number;
  isDone?(): boolean;
}

/** Settles once anything has happened that a wait must look at. */
function news({ events }: Machine, stopped: AbortSignal): Promise<unknown> {
  const waiting = new AbortController();
  const heard = new Promise((resolve) => {
    for (const kind of ["frame", "changed", "paused"] as const)
      events.on(kind, resolve, waiting.signal);
    stopped.addEventListener("abort", resolve, { signal: waiting.signal });
  });
  return heard.finally(() => waiting.abort());
}

/** Tells whether `isDone` came true in time. */
export async function playUntil(
  machine: Machine,
  stopped: AbortSignal,
  pacing: Pacing,
  { seconds, isDone }: Wait,
): Promise<boolean> {
  const { host, events } = machine;
  const end = host.played() + seconds * 1000;
  let outcome: boolean | Error | undefined;

  // At each frame itself, since what is awaited may hold for that frame alone.
  function look(): void {
    try {
      if (isDone?.()) outcome ??= true;
      else if (host.played() >= end) outcome ??= false;
    } catch (refusal) {
      outcome ??= refusal as Error;
    }
  }

  function hurry(): void {
    const began = performance.now();
    while (outcome === undefined && performance.now() - began < WORK_MS)
      host.hurry(HURRIED_FRAME_MS);
  }

  const looking = new AbortController();
  events.on("frame", look, looking.signal);
  try {
    if (!pacing.isHurried?.()) pacing.needsTime?.();
    while (outcome === undefined) {
      if (pacing.isHurried?.()) {
        hurry();
        if (outcome === undefined)
          await new Promise((resolve) => setTimeout(resolve));
      } else {
        pacing.onWait?.();
        await news(machine, stopped);
      }
      stopped.throwIfAborted();
    }
  } finally {
    looking.abort();
  }
  if (outcome instanceof Error) throw outcome;
  return outcome;
}
