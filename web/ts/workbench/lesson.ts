// The lesson: one frame of each routine, measured block by block.

import type * as Bench from "#workbench";
import { one, write } from "../extra.ts";
import { byLabel, type Program } from "./program.ts";
import { type Assembly, addRow, type Profile } from "./types.ts";

/** Sense switch 1. */
export const TUNED = 0o40;

export function showLesson(
  panel: HTMLElement,
  bench: Bench.Workbench,
  program: Program,
): void {
  function lap(
    assembly: Assembly,
    switches: number,
  ): Profile & { blocks: Map<string, number> } {
    const profile: Profile = bench.lap(
      Uint8Array.from(assembly.tape),
      switches,
      new Map(assembly.symbols).get("frame") ?? 0,
    );
    const blocks = new Map<string, number>();
    for (const [label, time] of byLabel(
      profile.microseconds,
      program.labelsOf(assembly),
    )) {
      const block = label.replace(/^(plain|tuned)/, "") || "entry";
      blocks.set(block, (blocks.get(block) ?? 0) + time);
    }
    return { ...profile, blocks };
  }

  const original = program.assemble(program.original.files);
  const laps = [
    lap(original, 0),
    lap(original, TUNED),
    lap(program.running, 0),
  ] as const;
  const [plain, tuned, own] = laps;
  const body = one<HTMLTableSectionElement>(panel, ".laps tbody");
  body.replaceChildren();
  for (const block of new Set(
    laps.flatMap(({ blocks }) => [...blocks.keys()]),
  )) {
    const [before = 0, after = 0, mine = 0] = laps.map(({ blocks }) =>
      blocks.get(block),
    );
    addRow(body, [block, before, after, before - after, mine]);
  }
  addRow(body, [
    "A frame",
    plain.total,
    tuned.total,
    plain.total - tuned.total,
    own.total,
  ]);
  const rate = ({ total }: Profile): string => (1e6 / total).toFixed(1);
  addRow(body, ["Frames a second", rate(plain), rate(tuned), "", rate(own)]);

  const lead = tuned.total - own.total;
  const standing = `Yours is ${Math.abs(lead).toLocaleString("en")} µs ${lead > 0 ? "ahead of ours. Well done" : "behind ours"}.`;
  write(
    one(panel, ".standing"),
    `${own.points}` === `${plain.points}`
      ? standing
      : "Yours does not light the same points, so it does not count yet.",
  );
}
