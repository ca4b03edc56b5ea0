// A program on the bench: its source, the visitor's edits, and where its words came from.

import type * as BenchModule from "#workbench";
import type { Assembly, Source, SourceLine, SymbolValue } from "#workbench";
import type { Edition } from "../../parts/shared/originals.ts";
import type { Line } from "../../store/line.ts";
import { areSameWords, labelsOf, likeness, type Texts } from "./assembly.ts";

export class Program {
  /** Each file that differs from the original. */
  edits: Texts = {};
  /** The museum's own texts of the same program, which the machine may be running in its place. */
  rivals: Texts[] = [];
  /** The last assembly of its text. */
  latest: Assembly;
  /** The assembly whose words are taken to be in the machine. */
  running: Assembly;
  /** Those of `running`. */
  labels: SymbolValue[] = [];
  #places = new Map<number, SourceLine>();

  /** `line` is the line of work in which the store keeps its edits. */
  constructor(
    readonly module: typeof BenchModule,
    readonly name: string,
    readonly original: Source,
    readonly line: Line,
    readonly edition?: Edition,
  ) {
    this.latest = this.assemble(this.files);
    this.running = this.latest;
    this.#index();
  }

  get files(): Texts {
    return { ...this.original.files, ...this.edits };
  }

  get isEdited(): boolean {
    return Object.keys(this.edits).length > 0;
  }

  /** Whether the words in the machine are those of the text as it now stands. */
  get isUpToDate(): boolean {
    return areSameWords(this.running.words, this.latest.words);
  }

  edit(file: string, text: string): void {
    if (text === this.original.files[file]) delete this.edits[file];
    else this.edits[file] = text;
  }

  /** In place of all its edits so far. */
  takeFiles(files: Texts): void {
    this.edits = {};
    for (const [file, text] of Object.entries(files)) this.edit(file, text);
    this.latest = this.assemble(this.files);
  }

  hasFiles(files: Texts): boolean {
    const own = Object.entries(this.files);
    const isAsMany = own.length === Object.keys(files).length;
    return isAsMany && own.every(([file, text]) => files[file] === text);
  }

  assemble(files: Texts): Assembly {
    return this.module.assemble({ ...this.original, files });
  }

  setRunning(assembly: Assembly): void {
    this.running = assembly;
    this.#index();
  }

  /** Finds which of its texts a memory holds. `another` is one more that it might. */
  findRunning(memory: number[], another?: Texts): void {
    const texts = [this.original.files, ...this.rivals];
    if (another) texts.push(another);
    const candidates = [
      ...texts.map((files) => this.assemble(files)),
      this.latest,
    ];
    let best = this.running;
    for (const candidate of candidates) {
      if (likeness(candidate, memory) > likeness(best, memory))
        best = candidate;
    }
    // The latest has the lines where the editor now has them.
    this.setRunning(
      areSameWords(best.words, this.latest.words) ? this.latest : best,
    );
  }

  /** The words in the machine stay with their lines, as an edit moves those. */
  moveLines(file: string, moved: (line: number) => number): void {
    const lines = this.running.lines.map((each) =>
      each.file === file ? { ...each, line: moved(each.line) } : each,
    );
    this.setRunning({ ...this.running, lines });
  }

  /** The line that made the word at an address. */
  placeOf(address: number): SourceLine | undefined {
    return this.#places.get(address);
  }

  /** The address of the first word that comes from a line, or from after it. */
  addressAt(file: string, line: number): number | undefined {
    return this.running.lines.find(
      (each) => each.file === file && each.line >= line,
    )?.address;
  }

  #index(): void {
    this.labels = labelsOf(this.running, this.files);
    this.#places.clear();
    for (const each of this.running.lines) {
      // A later part of the tape may lie over the first.
      if (!this.#places.has(each.address)) this.#places.set(each.address, each);
    }
  }
}
