// What a visitor has drawn into a program's memory, such as a maze, outlasts a fresh assembly.

import { LEAST_LIKENESS, type Program } from "./program.ts";
import { octal } from "./types.ts";

/** The commands that put it back. `range` is the manifest's, as two octal addresses. */
export function drawingOf(
  range: string | undefined,
  program: Program,
  memory: number[],
): string[] {
  if (!range || program.likeness(memory) <= LEAST_LIKENESS) return [];
  const [first = 0, last = 0] = range
    .split("-")
    .map((text) => Number.parseInt(text, 8));
  const [before, after] = [program.running, program.latest].map(({ words }) =>
    words.filter(([address]) => address >= first && address <= last),
  );
  // Whoever has edited that part of the source means to see their edit.
  if (`${before}` !== `${after}`) return [];
  const words = memory.slice(first, last + 1);
  return words.map(
    (word, offset) => `deposit ${octal(first + offset)} ${octal(word)}`,
  );
}
