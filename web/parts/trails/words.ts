// What is said of each run, and of the two together.

import type { Run, Trails } from "#trails";

const ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth"];

/** For the space that `comparison` may need. */
export const LONGEST_COMPARISON =
  "He spent 100 of the first run's steps in blind alleys, and none of the latest's so far.";

export function titleOf(run: Run | undefined, isFirst: boolean): string {
  if (!run) return isFirst ? "First run" : "Second run";
  if (run.number === undefined) return isFirst ? "Earlier run" : "Latest run";
  const ordinal = ORDINALS[run.number - 1];
  return ordinal ? `${ordinal} run` : `Run ${run.number}`;
}

export function countOf(run: Run | undefined): string {
  if (!run) return "";
  const { length } = run.steps;
  return `${length} ${length === 1 ? "step" : "steps"}`;
}

/** `state` is what the manifest says of how he was last getting on. */
export function noteOn(run: Run | undefined, state = ""): string {
  if (!run) return "Not yet run";
  return run.isWhole ? state : "Its start is not known";
}

function blindSteps({ steps }: Run): string {
  return `${steps.filter(({ isBlind }) => isBlind).length || "none"}`;
}

export function comparison({ first, latest }: Trails): string {
  if (!first) return "He knows nothing of this maze yet.";
  const earlier = first.number === 1 ? "the first run's" : "the earlier run's";
  const spent = `He spent ${blindSteps(first)} of ${earlier} steps in blind alleys`;
  if (!latest) return `${spent}.`;
  const later = latest.number === 2 ? "the second's" : "the latest's";
  return `${spent}, and ${blindSteps(latest)} of ${later}.`;
}
