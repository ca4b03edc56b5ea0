// A program on the bench: its source, the visitor's edits, and where its words came from.

import type * as Bench from "#workbench";
import type { Line } from "../store/line.ts";
import type { Assembly, Source } from "./types.ts";

/** A running program has changed some of its words. */
export const LEAST_LIKENESS = 0.6;

/** Which of the museum's programs one is, and which release of it. */
export interface Edition {
  tape: string;
  sha256: string;
  isCurrent: boolean;
}

function haveSameWords(one: Assembly, other: Assembly): boolean {
  return `${one.words}` === `${other.words}`;
}

export class Program {
  /** The last assembly, and the one whose words are taken to be in the machine. */
  latest: Assembly;
  running!: Assembly;
  /** By address, in rising order. */
  labels = new Map<number, string>();
  #places = new Map<number, [file: string, line: number]>();

  /** Each file that differs from the original. */
  edits: Record<string, string> = {};

  /** The museum's own texts of the same program, which the machine may be running in its place. */
  rivals: Record<string, string>[] = [];

  /** `line` is where its edits are kept. */
  constructor(
    readonly module: typeof Bench,
    public name: string,
    readonly original: Source,
    readonly line: Line,
    readonly edition?: Edition,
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

  /** In place of all its edits so far. */
  takeFiles(files: Record<string, string>): void {
    this.edits = {};
    for (const [file, text] of Object.entries(files)) this.edit(file, text);
    this.latest = this.assemble();
  }

  hasFiles(files: Record<string, string>): boolean {
    const own = Object.entries(this.files);
    const isAsMany = own.length === Object.keys(files).length;
    return isAsMany && own.every(([file, text]) => files[file] === text);
  }

  /** Whether the words in the machine are those of the text as it now stands. */
  get isUpToDate(): boolean {
    return haveSameWords(this.running, this.latest);
  }

  /** Finds which of its texts a memory holds. `other` is one more that it might. */
  settle(memory: number[], other?: Record<string, string>): void {
    const texts = [this.original.files, ...this.rivals, other].filter(
      (files) => files !== undefined,
    );
    const candidates = [
      ...texts.map((files) => this.assemble(files)),
      this.latest,
    ];
    let best = this.running;
    for (const each of candidates) {
      if (this.likeness(memory, each) > this.likeness(memory, best))
        best = each;
    }
    this.adopt(haveSameWords(best, this.latest) ? this.latest : best);
  }

  assemble(files = this.files): Assembly {
    return this.module.assemble(this.original.model, this.original.main, files);
  }

  labelsOf(assembly: Assembly): Map<number, string> {
    const symbols = new Map(assembly.symbols);
    const names = Object.values(this.files).flatMap(
      (text) => text.match(/^\w+(?=,)/gm) ?? [],
    );
    const pairs = names.map((name): [number, string] => [
      symbols.get(name) ?? symbols.get(name.slice(0, 6)) ?? -1,
      name,
    ]);
    return new Map(
      pairs
        .filter(([address]) => address >= 0)
        .sort(([one], [other]) => one - other),
    );
  }

  adopt(assembly: Assembly): void {
    this.running = assembly;
    this.labels = this.labelsOf(assembly);
    this.#places = new Map(
      assembly.lines
        .toReversed()
        .map(([address, file, line]) => [address, [file, line]]),
    );
  }

  /** The words in the machine stay with their lines, as an edit moves those. */
  moveLines(file: string, moved: (line: number) => number): void {
    const lines = this.running.lines.map(
      ([address, within, line]): Assembly["lines"][number] => [
        address,
        within,
        within === file ? moved(line) : line,
      ],
    );
    this.adopt({ ...this.running, lines });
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
      throw new Error(
        `“${name.slice(0, 40)}” is no label: give one, or an octal address`,
      );
    return address;
  }

  /** The share of its words that a memory holds. */
  likeness(memory: number[], { words } = this.running): number {
    return (
      words.filter(([address, word]) => memory[address] === word).length /
      (words.length || 1)
    );
  }
}

/** Adds up times by address into times by the label that each follows. */
export function byLabel(
  times: [number, number][],
  labels: Map<number, string>,
): Map<string, number> {
  const [starts, sums] = [[...labels], new Map<string, number>()];
  for (const [address, time] of times) {
    const name =
      starts.findLast(([start]) => start <= address)?.[1] ?? "(no label)";
    sums.set(name, (sums.get(name) ?? 0) + time);
  }
  return sums;
}
