// A machine as it is seen by something that may end before it does, such as a figure.

import type { Machine } from "./machine.ts";

/** The same machine, but that its `ended` is also aborted by `signal`, and its events then stop. */
export function lasting(machine: Machine, signal: AbortSignal): Machine {
  const life = new AbortController();
  for (const end of [machine.ended, signal]) {
    if (end.aborted) life.abort();
    end.addEventListener("abort", () => life.abort(), { signal: life.signal });
  }
  const ended = life.signal;
  return { ...machine, ended, events: machine.events.until(ended) };
}
