// What the words of a program's source mean.

import { symbolValue } from "./assembly.ts";
import { modelNamed } from "./models.ts";
import type { Program } from "./program.ts";
import { octal } from "./tables.ts";

export function isInstruction({ original }: Program, word: string): boolean {
  return modelNamed(original.model).glossary.has(word);
}

export function explain(
  { original, running }: Program,
  word: string,
): string | undefined {
  const value = symbolValue(running, word);
  if (value === undefined) return modelNamed(original.model).glossary.get(word);
  return `${word} is ${octal(value, 1)} in octal, ${value} in decimal.`;
}
