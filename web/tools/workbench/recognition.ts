// Finds which program is in the machine, even if its edits are not.

import type { Look } from "#workbench";
import { isInMemory, likeness } from "./assembly.ts";
import type { Library } from "./library.ts";
import type { Program } from "./program.ts";

/** Edits to an earlier release are preferred to none, or they would seem to have gone. */
function withEdits(program: Program, among: Program[]): Program {
  if (program.isEdited || !program.edition) return program;
  const { tape } = program.edition;
  return (
    among.find(({ edition, isEdited }) => edition?.tape === tape && isEdited) ??
    program
  );
}

/** `likeliest` is the one that is on the bench already. If none is in memory, that is disassembled. */
export function recognise(
  library: Library,
  look: Look,
  likeliest: Program | undefined,
): Program {
  const { memory } = look;
  const programs = library.programs.filter(
    (program) => program !== library.disassembly,
  );
  if (likeliest && programs.includes(likeliest)) {
    likeliest.findRunning(memory);
    if (isInMemory(likeliest.running, memory)) return likeliest;
  }
  for (const program of programs) {
    if (program.isEdited) program.findRunning(memory);
  }
  programs.sort(
    (a, b) => likeness(b.running, memory) - likeness(a.running, memory),
  );
  const [best] = programs;
  if (best && isInMemory(best.running, memory))
    return withEdits(best, programs);
  return library.addDisassembly(look);
}
