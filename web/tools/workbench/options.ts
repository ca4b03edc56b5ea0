// What the workbench reads from an exhibit's manifest.

import type { Computer } from "#computer";
import type { Description } from "../../element/description.ts";
import type { Machine } from "../../element/machine.ts";
import type { LessonOptions } from "../../parts/shared/timing/lesson.ts";

export type { LessonOptions };

/** The workbench is for any computer that has a console and a scope. */
export type BenchMachine = Machine<Computer>;

export interface Options extends Description {
  /** Commands that start an edit of the exhibit's own program, if Read In is not enough. */
  rerun?: string;
  /** The words that a visitor draws in, such as `verticals-432`. Each end is a symbol, or octal. */
  drawing?: string;
  /** The file that the workbench opens at. */
  open_at?: string;
  lesson?: LessonOptions;
}

export function optionsOf({ exhibit }: BenchMachine): Options {
  return exhibit.description;
}
