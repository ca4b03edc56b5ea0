// Source for a program that has none, made from the words in memory.

import type * as BenchModule from "#workbench";
import type { Look, Source } from "#workbench";
import { modelNamed } from "./models.ts";
import { octal, WORD_DIGITS } from "./tables.ts";

export const DISASSEMBLY_TITLE = "Memory, disassembled";
const FILE = "memory.mac";

/** It assembles to the same words. */
export function disassemble(
  module: typeof BenchModule,
  { model, memory, nextAddress }: Look,
): Source {
  const words = memory.slice(0, modelNamed(model).disassembledWords);
  const instructions = module.disassemble(model, Uint32Array.from(words), []);
  const lines = [DISASSEMBLY_TITLE, ""];
  for (const [address, word] of words.entries()) {
    if (word === 0) continue;
    lines.push(
      `${octal(address)}/\t${instructions[address]}\t\t/ ${octal(word, WORD_DIGITS)}`,
    );
  }
  lines.push(`start ${octal(nextAddress ?? 0)}`, "");
  return { model, main: FILE, files: { [FILE]: lines.join("\n") } };
}
