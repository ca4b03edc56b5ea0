// Finds which program is in the machine, even if its edits are not.

import type { Library } from "./library.ts";
import { LEAST_LIKENESS, type Program } from "./program.ts";
import type { Look } from "./types.ts";

/** `likeliest` is the one that is on the bench already. */
export function recognise(
  library: Library,
  look: Look,
  likeliest?: Program,
): Program {
  const { memory } = look;
  const programs = library.programs.filter(
    (program) => program !== library.disassembly,
  );
  if (likeliest && programs.includes(likeliest)) {
    likeliest.settle(memory);
    if (likeliest.likeness(memory) > LEAST_LIKENESS) return likeliest;
  }
  for (const program of programs) if (program.isEdited) program.settle(memory);
  const [best] = programs.sort(
    (one, other) => other.likeness(memory) - one.likeness(memory),
  );
  if (!best || best.likeness(memory) <= LEAST_LIKENESS)
    return library.disassemble(look);
  if (best.isEdited || !best.edition) return best;
  // Edits to an earlier release of it would otherwise seem to have gone.
  const { tape } = best.edition;
  return (
    programs.find(
      ({ edition, isEdited }) => edition?.tape === tape && isEdited,
    ) ?? best
  );
}
