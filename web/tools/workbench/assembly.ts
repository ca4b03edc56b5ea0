// Questions about what the assembler has made.

import type { Assembly, PlacedWord, SymbolValue, TimeSpent } from "#workbench";

/** A memory with more than this share of a program's words holds it. Running changes the rest. */
const LEAST_LIKENESS = 0.6;
/** Without `longnames`, the assembler keeps only so much of a name. */
const SHORT_NAME = 6;

/** Each file's text, by its path. */
export type Texts = Record<string, string>;

export function areSameWords(
  these: PlacedWord[],
  those: PlacedWord[],
): boolean {
  const isSame = ({ address, word }: PlacedWord, index: number): boolean =>
    address === those[index]?.address && word === those[index]?.word;
  return these.length === those.length && these.every(isSame);
}

/** The share of an assembly's words that a memory holds. */
export function likeness({ words }: Assembly, memory: number[]): number {
  const held = words.filter(({ address, word }) => memory[address] === word);
  return held.length / (words.length || 1);
}

export function isInMemory(assembly: Assembly, memory: number[]): boolean {
  return likeness(assembly, memory) > LEAST_LIKENESS;
}

export function symbolValue(
  { symbols }: Assembly,
  name: string,
): number | undefined {
  return symbols.find((symbol) => symbol.name === name)?.value;
}

/** `text` is a symbol, or an octal number. */
export function addressOf(
  assembly: Assembly,
  text: string,
): number | undefined {
  return /^[0-7]+$/.test(text)
    ? Number.parseInt(text, 8)
    : symbolValue(assembly, text);
}

/** The symbols that are labels, as the source spells them: one for each address, in rising order. */
export function labelsOf(assembly: Assembly, files: Texts): SymbolValue[] {
  const values = new Map(
    assembly.symbols.map(({ name, value }) => [name, value]),
  );
  const labels = new Map<number, SymbolValue>();
  for (const text of Object.values(files)) {
    for (const name of text.match(/^\w+(?=,)/gm) ?? []) {
      const value = values.get(name) ?? values.get(name.slice(0, SHORT_NAME));
      if (value !== undefined) labels.set(value, { name, value });
    }
  }
  return [...labels.values()].sort((a, b) => a.value - b.value);
}

/** Adds up the times of addresses that belong together, such as those of one line. */
export function sumBy<Key>(
  times: TimeSpent[],
  keyOf: (address: number) => Key,
): Map<Key, number> {
  const sums = new Map<Key, number>();
  for (const { address, time } of times) {
    const key = keyOf(address);
    sums.set(key, (sums.get(key) ?? 0) + time);
  }
  return sums;
}

/** The name of the last label at or before an address. */
export function labelBefore(labels: SymbolValue[], address: number): string {
  return labels.findLast(({ value }) => value <= address)?.name ?? "(no label)";
}
