// A program on the bench: its source, the visitor's edits, and where its words came from.

import type * as BenchModule from "#workbench";
import type { Assembly, Source, SourceLine, SymbolValue } from "#workbench";
import type { Edition } from "../../parts/shared/originals.ts";
import type { Line } from "../../store/line.ts";
import { areSameWords, labelsOf, likeness, type Texts } from "./assembly.ts";

/** An assembly, with what is looked up in it. */
interface Running {
  assembly: Assembly;
  labels: SymbolValue[];
  places: Map<number, SourceLine>;
}

/** It is not assembled until it is asked about, since most in a library never are. */
export class Program {
  /** Each file that differs from the original. */
  edits: Texts = {};
  /** The museum's own texts of the same program, which the machine may be running in its place. */
  rivals: Texts[] = [];
  #latest: Assembly | undefined;
  #running: Running | undefined;
  /** To open a program and run it asks for the same assembly several times. */
  #lastAssembled: { text: string; assembly: Assembly } | undefined;

  /** `line` is the line of work in which the store keeps its edits. */
  constructor(
    readonly module: typeof BenchModule,
    readonly name: string,
    readonly original: Source,
    readonly line: Line,
    readonly edition?: Edition,
  ) {}

  /** The last assembly of its text. */
  get latest(): Assembly {
    this.#latest ??= this.assemble(this.files);
    return this.#latest;
  }

  set latest(assembly: Assembly) {
    this.#latest = assembly;
  }

  /** The assembly whose words are taken to be in the machine. */
  get running(): Assembly {
    return this.#indexed.assembly;
  }

  /** Those of `running`. */
  get labels(): SymbolValue[] {
    return this.#indexed.labels;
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
    const text = JSON.stringify(files);
    if (this.#lastAssembled?.text !== text) {
      const assembly = this.module.assemble({ ...this.original, files });
      this.#lastAssembled = { text, assembly };
    }
    return this.#lastAssembled.assembly;
  }

  setRunning(assembly: Assembly): void {
    this.#running = this.#index(assembly, this.files);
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
    return this.#indexed.places.get(address);
  }

  /** The address of the first word that comes from a line, or from after it. */
  addressAt(file: string, line: number): number | undefined {
    return this.running.lines.find(
      (each) => each.file === file && each.line >= line,
    )?.address;
  }

  /** Until another is found or put in, the machine is taken to have the original. */
  get #indexed(): Running {
    const { files } = this.original;
    this.#running ??= this.#index(this.assemble(files), files);
    return this.#running;
  }

  #index(assembly: Assembly, files: Texts): Running {
    const places = new Map<number, SourceLine>();
    for (const each of assembly.lines) {
      // A later part of the tape may lie over the first.
      if (!places.has(each.address)) places.set(each.address, each);
    }
    return { assembly, labels: labelsOf(assembly, files), places };
  }
}
