// The lesson: one frame of each routine, measured block by block.

import type { Assembly, Lap } from "#workbench";
import { one, setText } from "../../common/dom.ts";
import { withCommas } from "../../common/words.ts";
import {
  type LessonOptions,
  lapOf,
  lightSamePoints,
  PLAIN_SWITCHES,
} from "../../parts/shared/timing/lesson.ts";
import { labelBefore, labelsOf, sumBy } from "./assembly.ts";
import type { Bench } from "./bench.ts";
import { addRow, emptied } from "./tables.ts";

export { PLAIN_SWITCHES };

/** One frame of one routine. Times are microseconds. */
interface Measurement {
  total: number;
  /** By the block's name. */
  blocks: Map<string, number>;
  lap: Lap;
}

interface Measurements {
  plain: Measurement;
  tuned: Measurement;
  own: Measurement;
}

/** A routine's labels begin with its file's name. What follows names a block that both may have. */
function blockOf(label: string, lesson: LessonOptions): string {
  const prefixes = [lesson.plain, lesson.tuned].map((file) =>
    file.replace(/\.\w+$/, ""),
  );
  const prefix = prefixes.find((each) => label.startsWith(each)) ?? "";
  return label.slice(prefix.length) || "entry";
}

function measure(
  { module, listing }: Bench,
  lesson: LessonOptions,
  assembly: Assembly,
  switches: string,
): Measurement {
  const { original, files } = listing.program;
  const lap = lapOf(module, original.model, assembly, lesson, switches);
  const { profile } = lap;
  const labels = labelsOf(assembly, files);
  return {
    total: profile.total,
    blocks: sumBy(profile.times, (address) =>
      blockOf(labelBefore(labels, address), lesson),
    ),
    lap,
  };
}

function showTable(
  panel: HTMLElement,
  { plain, tuned, own }: Measurements,
): void {
  const body = emptied(panel, ".laps");
  const addTimes = (
    name: string,
    timeOf: (measurement: Measurement) => number,
  ): void => {
    const saved = timeOf(plain) - timeOf(tuned);
    addRow(body, [name, timeOf(plain), timeOf(tuned), saved, timeOf(own)]);
  };
  const names = new Set(
    [plain, tuned, own].flatMap(({ blocks }) => [...blocks.keys()]),
  );
  for (const name of names)
    addTimes(name, ({ blocks }) => blocks.get(name) ?? 0);
  addTimes("A frame", ({ total }) => total);
  const rate = ({ total }: Measurement): string => (1e6 / total).toFixed(1);
  addRow(body, ["Frames a second", rate(plain), rate(tuned), "", rate(own)]);
}

function standingOf({ plain, tuned, own }: Measurements): string {
  if (!lightSamePoints(own.lap, plain.lap))
    return "Yours does not light the same points, so it does not count yet.";
  const lead = tuned.total - own.total;
  return `Yours is ${withCommas(Math.abs(lead))} µs ${lead > 0 ? "ahead of ours. Well done" : "behind ours"}.`;
}

/** The lesson's program is on the bench, and has just been run. */
export function showLesson(bench: Bench, lesson: LessonOptions): void {
  const { program } = bench.listing;
  const ours = program.assemble(program.original.files);
  const measurements = {
    plain: measure(bench, lesson, ours, PLAIN_SWITCHES),
    tuned: measure(bench, lesson, ours, lesson.switch),
    own: measure(bench, lesson, program.running, PLAIN_SWITCHES),
  };
  showTable(bench.panel, measurements);
  setText(one(bench.panel, ".standing"), standingOf(measurements));
}
