// A program on the bench: its source, the visitor's edits, and where its words came from.

import type * as Bench from "#workbench";
import type { Assembly, Source } from "./types.ts";

export class Program {
  /** The last assembly, and the one whose words are taken to be in the machine. */
  latest: Assembly;
  running!: Assembly;
  /** By address, in rising order. */
  labels = new Map<number, string>();
  #places = new Map<number, [file: string, line: number]>();

  /** `edits` holds each file that differs from the original. */
  constructor(
    readonly module: typeof Bench,
    readonly name: string,
    readonly original: Source,
    readonly edits: Record<string, string> = {},
  ) {
    this.latest = this.assemble();
    this.adopt(this.latest);
  }

  get files(): Record<string, string> {
    return { ...this.original.files, ...this.edits };
  }

  get isEdited(): boolean {
    return Object.keys(this.edits).length > 0;
  }

  edit(file: string, text: string): void {
    if (text === this.original.files[file]) delete this.edits[file];
    else this.edits[file] = text;
  }

  assemble(files = this.files): Assembly {
    return this.module.assemble(this.original.model, this.original.main, files);
  }

  labelsOf(assembly: Assembly): Map<number, string> {
    const symbols = new Map(assembly.symbols);
    const names = Object.values(this.files).flatMap((text) => text.match(/^\w+(?=,)/gm) ?? []);
    const pairs = names.map((name): [number, string] => [
      symbols.get(name) ?? symbols.get(name.slice(0, 6)) ?? -1,
      name,
    ]);
    return new Map(pairs.filter(([address]) => address >= 0).sort(([one], [other]) => one - other));
  }

  adopt(assembly: Assembly): void {
    this.running = assembly;
    this.labels = this.labelsOf(assembly);
    this.#places = new Map(
      assembly.lines.toReversed().map(([address, file, line]) => [address, [file, line]]),
    );
  }

  placeOf(address: number): [file: string, line: number] | undefined {
    return this.#places.get(address);
  }

  /** A label, or an octal number. */
  addressOf(text: string): number {
    const name = text.trim();
    const address = /^[0-7]+$/.test(name)
      ? Number.parseInt(name, 8)
      : new Map(this.running.symbols).get(name);
    if (address === undefined)
      throw new Error(`“${name.slice(0, 40)}” is no label: give one, or an octal address`);
    return address;
  }

  /** The share of its words that a memory holds. */
  likeness(memory: number[]): number {
    const { words } = this.running;
    return words.filter(([address, word]) => memory[address] === word).length / (words.length || 1);
  }
}

/** Adds up times by address into times by the label that each follows. */
export function byLabel(
  times: [number, number][],
  labels: Map<number, string>,
): Map<string, number> {
  const [starts, sums] = [[...labels], new Map<string, number>()];
  for (const [address, time] of times) {
    const name = starts.findLast(([start]) => start <= address)?.[1] ?? "(no label)";
    sums.set(name, (sums.get(name) ?? 0) + time);
  }
  return sums;
}
