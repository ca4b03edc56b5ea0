// Measures the lesson's routines, for the workbench and for the part that shows them side by side.

import type * as BenchModule from "#workbench";
import type { Assembly, Lap } from "#workbench";

/** Two routines in one program draw the same picture, and the visitor tries to beat the quicker. */
export interface LessonOptions {
  tape: string;
  /** The file of the slow routine, which the visitor rewrites. */
  plain: string;
  /** The file of the quick one. */
  tuned: string;
  /** The sense switches, in octal, that choose the quick one. */
  switch: string;
  /** The label at which each frame begins. */
  lap: string;
}

/** The sense switches, in octal, that choose the plain routine. */
export const PLAIN_SWITCHES = "0";

/** Runs an assembly of the lesson on a fresh machine, and measures one frame. */
export function lapOf(
  module: typeof BenchModule,
  model: string,
  { tape, symbols }: Assembly,
  lesson: LessonOptions,
  switches: string,
): Lap {
  const start = symbols.find(({ name }) => name === lesson.lap)?.value ?? 0;
  return module.lap(model, tape, Number.parseInt(switches, 8), start);
}

export function lightSamePoints(one: Lap, other: Lap): boolean {
  return JSON.stringify(one.points) === JSON.stringify(other.points);
}
