// The programs that can go on the bench. Each that the visitor brings or edits is a work in the store.

import type * as BenchModule from "#workbench";
import type { Look, Source } from "#workbench";
import { fetchCatalogue } from "../../common/released.ts";
import {
  type Original,
  Originals,
  tapesWithSource,
} from "../../parts/shared/originals.ts";
import {
  isSource,
  readNote,
  type SourceNote,
} from "../../parts/shared/source-note.ts";
import { readProgram, writeDocument } from "../../store/documents.ts";
import { editsOf, type KeptProgram } from "../../store/labels.ts";
import type { Store } from "../../store/store.ts";
import { freeName, newestOf, newId, type Work } from "../../store/work.ts";
import type { Texts } from "./assembly.ts";
import { DISASSEMBLY_TITLE, disassemble } from "./disassembly.ts";
import { type BenchMachine, optionsOf } from "./options.ts";
import { Program } from "./program.ts";
import { keptFormOf, noteOf } from "./stored.ts";

/** The program that a moment's note names, and its files as they then were. */
export interface Noted {
  program: Program;
  files: Texts;
}

/** The first of some files that none of them includes. */
function mainOf(files: Texts): string {
  const names = Object.keys(files);
  const isIncluded = (name: string): boolean =>
    Object.values(files).some((text) => text.includes(`${name}"`));
  return names.find((name) => !isIncluded(name)) ?? names[0] ?? "";
}

export class Library {
  programs: Program[] = [];
  /** The last one, for as long as it has not been edited. */
  disassembly: Program | undefined;
  /** The source inside the tag, if there is one. */
  fromTag: Program | undefined;
  /** Called when another tab may have changed a program, or added one. */
  onChange = (): void => {};
  #lastReading: Promise<void> = Promise.resolve();

  static async open(
    machine: BenchMachine,
    module: typeof BenchModule,
  ): Promise<Library> {
    const [store, catalogue] = await Promise.all([
      machine.keeping.store(),
      fetchCatalogue(),
    ]);
    const originals = new Originals(catalogue);
    const library = new Library(machine, module, store, originals);
    const museums = await Promise.all(
      tapesWithSource(optionsOf(machine)).map((tape) => originals.get(tape)),
    );
    for (const original of museums) {
      if (original) library.#addMuseums(original, original.edition.tape);
    }
    await library.#readStore();
    store.onChange(() => library.#followStore(), machine.ended);
    return library;
  }

  private constructor(
    readonly machine: BenchMachine,
    readonly module: typeof BenchModule,
    readonly store: Store,
    readonly originals: Originals,
  ) {}

  /** Today's release of one of the museum's programs, with the visitor's edits to that. */
  current(tape: string | undefined): Program {
    const program = this.programs.find(
      ({ edition }) => edition?.isCurrent && edition.tape === tape,
    );
    if (!program) throw new Error(`the museum has no source for ${tape}`);
    return program;
  }

  /** Whether a program is the exhibit's own, in any release and with anybody's edits. */
  isExhibitsOwn({ original }: Program): boolean {
    const own = this.current(optionsOf(this.machine).sources[0]);
    return original.main === own.original.main;
  }

  /** The program that is kept as a work, if that could be read. */
  keptAs(work: Work): Program | undefined {
    return this.programs.find(({ line }) => line.work?.id === work.id);
  }

  /** Stores a program as it now stands. `isLandmark` if the version before should never be thinned away. */
  keep(program: Program, isLandmark = false): void {
    void program.line.write(
      { bytes: writeDocument(keptFormOf(program)) },
      isLandmark,
    );
    if (program === this.disassembly) this.disassembly = undefined;
    this.note(program);
  }

  /** Has links carry the program as it now stands, unless any visitor would have the same. */
  note(program: Program): void {
    const isWorthSending = program.edition
      ? program.isEdited
      : program !== this.disassembly;
    this.machine.keeping.notes.source = isWorthSending
      ? noteOf(program)
      : undefined;
  }

  /** Adds files that the visitor has opened, unless the same are here already. */
  addOpened(model: string, files: Texts): Program {
    const same = this.programs.find(
      (program) => program.line.head && program.hasFiles(files),
    );
    if (same?.original.model === model) return same;
    const main = mainOf(files);
    const program = this.#add(freeName(main, this.programs), newId(), {
      model,
      main,
      files,
    });
    this.keep(program);
    return program;
  }

  /** Adds the source that an embedder has put inside the tag. */
  addFromTag(model: string, text: string): Program {
    const main = "program.mac";
    this.fromTag = this.#addFromOutside("From the page", {
      model,
      main,
      files: { [main]: text },
    });
    return this.fromTag;
  }

  /** Adds a disassembly of the memory, in place of the last one. */
  addDisassembly(look: Look): Program {
    this.programs = this.programs.filter(
      (program) => program !== this.disassembly,
    );
    const name = freeName(DISASSEMBLY_TITLE, this.programs);
    this.disassembly = this.#add(name, newId(), disassemble(this.module, look));
    return this.disassembly;
  }

  /** Finds or adds the program of a moment's note `source`. `own` is that moment's note of its origin. */
  async noted(value: unknown, own: unknown): Promise<Noted | undefined> {
    const read = await readNote(value, this.originals);
    if (!read) return undefined;
    const { source, original } = read;
    const { files } = source;

    let program = this.programs.find((each) => each.hasFiles(files));
    // A visit that is resumed goes on with its program, however that has been edited since.
    if (own === "left")
      program ??= this.#editedFrom(value as SourceNote, original);
    program ??= this.#addFromOutside(
      own ? "As it was then" : "From the link",
      source,
    );
    return { program, files };
  }

  #editedFrom(
    note: SourceNote,
    original: Original | undefined,
  ): Program | undefined {
    const kept = this.programs.filter(({ line }) => line.head);
    return kept.find(({ edition, name }) =>
      edition
        ? edition.sha256 === original?.edition.sha256
        : name === note.name,
    );
  }

  #add(name: string, topic: string, source: Source): Program {
    const exhibit = this.machine.exhibit.name;
    const line = this.store.line({
      kind: "program",
      exhibit,
      topic,
      name,
      facts: {},
    });
    const program = new Program(this.module, name, source, line);
    program.rivals = this.programs
      .filter(
        ({ edition, original }) => edition && original.main === source.main,
      )
      .map(({ original }) => original.files);
    this.programs.push(program);
    return program;
  }

  #addMuseums({ edition, source }: Original, name: string): Program {
    const label = editsOf(
      this.machine.exhibit.name,
      edition.tape,
      edition.sha256,
    );
    const program = new Program(
      this.module,
      name,
      source,
      this.store.line(label),
      edition,
    );
    this.programs.push(program);
    return program;
  }

  /** It is known again by its text, so that the visitor's edits to it come back with it. */
  #addFromOutside(name: string, source: Source): Program {
    const topic = this.machine.module.sha256(
      new TextEncoder().encode(JSON.stringify(source)),
    );
    const known = this.programs.find(({ line }) => line.label.topic === topic);
    if (!known) return this.#add(freeName(name, this.programs), topic, source);
    // What was kept is the edited text. This is what it was edited from.
    const program = new Program(this.module, known.name, source, known.line);
    program.rivals = known.rivals;
    program.takeFiles(known.files);
    this.programs[this.programs.indexOf(known)] = program;
    if (this.fromTag === known) this.fromTag = program;
    return program;
  }

  /** One reading at a time, or two might each add the same work. */
  #followStore(): void {
    this.#lastReading = this.#lastReading
      .then(() => this.#readStore())
      .then(() => this.onChange())
      .catch(this.machine.report);
  }

  /** Brings each program up to its work's newest version. */
  async #readStore(): Promise<void> {
    for (const program of this.programs) {
      const areEditsDeleted = program.edition && program.line.work?.deletedAt;
      if (!areEditsDeleted) continue;
      program.takeFiles({});
      program.line.head = undefined;
    }
    const tapes = tapesWithSource(optionsOf(this.machine));
    const isForHere = ({ exhibit, topic }: Work): boolean =>
      exhibit === this.machine.exhibit.name ||
      tapes.some((tape) => topic.startsWith(`${tape} `));
    const works = this.store.list({ kind: "program" }).filter(isForHere);
    for (const work of works) await this.#readWork(work);
  }

  async #readWork(work: Work): Promise<void> {
    const version = newestOf(work).id;
    const headBefore = this.keptAs(work)?.line.head;
    if (headBefore === version) return;
    const content = await this.store.read(version).catch(() => undefined);
    const kept = readProgram(content?.bytes);
    if (!kept) return;
    const original = kept.tape
      ? await this.originals.get(kept.tape, kept.original)
      : undefined;

    // If the visitor has typed meanwhile, the store will say so, and it is read again.
    const isStale =
      this.keptAs(work)?.line.head !== headBefore ||
      !this.store.list({}).includes(work);
    if (isStale) return;
    const program = this.keptAs(work) ?? this.#programFor(work, kept, original);
    if (!program) return;
    program.takeFiles(kept.files);
    program.line.head = version;
  }

  /** Finds or adds the program that will hold a work which none holds yet. */
  #programFor(
    work: Work,
    kept: KeptProgram,
    original: Original | undefined,
  ): Program | undefined {
    if (!original)
      return isSource(kept)
        ? this.#add(work.name, work.topic, kept)
        : undefined;
    const { sha256 } = original.edition;
    const untouched = this.programs.find(
      ({ edition, line }) => edition?.sha256 === sha256 && !line.head,
    );
    return (
      untouched ??
      this.#addMuseums(original, freeName(work.name, this.programs))
    );
  }
}
