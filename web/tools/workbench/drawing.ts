// What a visitor has drawn into a program's memory, such as a maze, outlasts a fresh assembly.

import type { Assembly, PlacedWord } from "#workbench";
import { addressOf, areSameWords, isInMemory } from "./assembly.ts";
import type { Program } from "./program.ts";
import { octal } from "./tables.ts";

/** Where one assembly has the drawing. */
interface Area {
  first: number;
  length: number;
  /** What the source puts there, with addresses counted from `first`. */
  words: PlacedWord[];
}

function areaOf(range: string, assembly: Assembly): Area | undefined {
  const [first, last] = range.split("-").map((end) => addressOf(assembly, end));
  if (first === undefined || last === undefined) return undefined;
  const words = assembly.words
    .filter(({ address }) => address >= first && address <= last)
    .map(({ address, word }) => ({ address: address - first, word }));
  return { first, length: last - first + 1, words };
}

/** The commands that put it back, once the latest assembly is in. `range` is the manifest's `drawing`. */
export function redrawingCommands(
  range: string,
  { running, latest }: Program,
  memory: number[],
): string[] {
  const before = areaOf(range, running);
  const after = areaOf(range, latest);
  if (!before || !after || !isInMemory(running, memory)) return [];
  // Whoever has edited that part of the source means to see their edit.
  if (
    before.length !== after.length ||
    !areSameWords(before.words, after.words)
  )
    return [];
  const drawn = memory.slice(before.first, before.first + before.length);
  return drawn.map(
    (word, offset) => `deposit ${octal(after.first + offset)} ${octal(word)}`,
  );
}
