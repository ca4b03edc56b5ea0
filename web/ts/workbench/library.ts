// The programs that can go on the bench. Each that the visitor brings or edits is a work in the store.

import type * as Bench from "#workbench";
import type { Context } from "../extra.ts";
import { readDocument, writeDocument } from "../store/documents.ts";
import { editsOf, FIRST_RELEASED, type KeptProgram } from "../store/labels.ts";
import type { Store } from "../store/store.ts";
import { freeName, newestOf, newId, type Work } from "../store/work.ts";
import { type Original, Originals } from "./originals.ts";
import { Program } from "./program.ts";
import { type Look, octal, type Source } from "./types.ts";

export const LESSON = "lesson.rim";
const DISASSEMBLY = "Memory, disassembled";

/** What a moment says of the program on the bench. Of the museum's, it has only the edited files. */
interface Note extends Source {
  name: string;
  original?: string;
}

function areTexts(files: unknown): files is Record<string, string> {
  return (
    files instanceof Object &&
    Object.values(files).every((text) => typeof text === "string")
  );
}

function isSource(value: unknown): value is Source {
  const { model, main, files } = (value ?? {}) as Partial<Source>;
  return (
    typeof model === "string" &&
    areTexts(files) &&
    Object.hasOwn(files, `${main}`)
  );
}

export class Library {
  programs: Program[] = [];
  /** The last one, for as long as it has not been edited. */
  disassembly: Program | undefined;
  /** Called when another tab may have changed a program, or added one. */
  onChange = (): void => {};
  #lastReading: Promise<void> = Promise.resolve();

  static async open(
    context: Context,
    module: typeof Bench,
    tapes: string[],
  ): Promise<Library> {
    const [store, originals] = await Promise.all([
      context.store(),
      Originals.open(),
    ]);
    const library = new Library(context, module, store, originals, tapes);
    for (const original of await Promise.all(
      tapes.map((tape) => originals.get(tape)),
    )) {
      if (original) library.#addMuseums(original, original.edition.tape);
    }
    await library.#read();
    store.onChange(() => library.#follow(), context.ended);
    return library;
  }

  constructor(
    readonly context: Context,
    readonly module: typeof Bench,
    readonly store: Store,
    readonly originals: Originals,
    readonly tapes: string[],
  ) {}

  /** Today's release of one of the museum's programs, with the visitor's edits to that. */
  current(tape?: string): Program {
    const program = this.programs.find(
      ({ edition }) => edition?.isCurrent && edition.tape === tape,
    );
    if (!program) throw new Error(`the museum has no source for ${tape}`);
    return program;
  }

  /** `isSweeping` if the text before this edit should stay as a landmark. */
  keep(program: Program, isSweeping = false): void {
    const { edition, original, edits, files } = program;
    const kept: KeptProgram = edition
      ? { tape: edition.tape, original: edition.sha256, files: edits }
      : { model: original.model, main: original.main, files };
    void program.line.write({ bytes: writeDocument(kept) }, isSweeping);
    if (program === this.disassembly) this.disassembly = undefined;
    this.note(program);
  }

  /** Has links carry the program as it stands on the bench. */
  note(program: Program): void {
    const { edition, original, edits, files, isEdited } = program;
    const note: Note = edition
      ? {
          ...original,
          name: edition.tape,
          original: edition.sha256,
          files: edits,
        }
      : { ...original, name: program.name, files };
    const isWorthSending = edition ? isEdited : program !== this.disassembly;
    this.context.notes.source = isWorthSending ? note : undefined;
  }

  addOpened(model: string, files: Record<string, string>): Program {
    const same = this.programs.find(
      (program) => program.line.head && program.hasFiles(files),
    );
    if (same?.original.model === model) return same;
    const isIncluded = (name: string): boolean =>
      Object.values(files).some((text) => text.includes(`${name}"`));
    const names = Object.keys(files);
    const main = names.find((name) => !isIncluded(name)) ?? names[0] ?? "";
    const program = this.#add(freeName(main, this.programs), newId(), {
      model,
      main,
      files,
    });
    this.keep(program);
    return program;
  }

  addFromTag(model: string, text: string): Program {
    const source = {
      model,
      main: "program.mac",
      files: { "program.mac": text },
    };
    return this.#addFromOutside("From the page", source);
  }

  /** The program that a moment's note names, and its files as they then were. `own` is its origin. */
  async programIn(
    value: unknown,
    own: unknown,
  ): Promise<{ program: Program; files: Record<string, string> } | undefined> {
    const note = value as Note | undefined;
    if (!areTexts(note?.files)) return undefined;
    const original = await this.originals.get(
      note.name,
      note.original ?? FIRST_RELEASED,
    );
    const files = { ...original?.source.files, ...note.files };
    const source = { model: note.model, main: note.main, files };
    if (!isSource(source)) return undefined;

    // A visit that is resumed goes on with its program, however that has been edited since.
    const isItsHeir = ({ edition, name, line }: Program): boolean =>
      !!line.head &&
      (edition
        ? edition.sha256 === original?.edition.sha256
        : name === note.name);
    const program =
      this.programs.find((each) => each.hasFiles(files)) ??
      (own === "left" ? this.programs.find(isItsHeir) : undefined) ??
      this.#addFromOutside(own ? "As it was then" : "From the link", source);
    return { program, files };
  }

  disassemble({ model, memory, next_address }: Look): Program {
    const words = memory.slice(0, model === "tx0-1962" ? 8192 : 4096);
    const texts = this.module.disassemble(model, Uint32Array.from(words), []);
    const lines = words.flatMap((word, address) =>
      word
        ? [`${octal(address)}/\t${texts[address]}\t\t/ ${octal(word, 6)}`]
        : [],
    );
    const text = [
      DISASSEMBLY,
      "",
      ...lines,
      `start ${octal(next_address ?? 0)}`,
      "",
    ].join("\n");
    this.programs = this.programs.filter(
      (program) => program !== this.disassembly,
    );
    const source = { model, main: "memory.mac", files: { "memory.mac": text } };
    this.disassembly = this.#add(
      freeName(DISASSEMBLY, this.programs),
      newId(),
      source,
    );
    return this.disassembly;
  }

  #add(name: string, topic: string, source: Source): Program {
    const exhibit = this.context.name;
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
    const line = this.store.line(
      editsOf(this.context.name, edition.tape, edition.sha256),
    );
    const program = new Program(this.module, name, source, line, edition);
    this.programs.push(program);
    return program;
  }

  /** It is known again by its text, so that the visitor's edits to it come back with it. */
  #addFromOutside(name: string, source: Source): Program {
    const topic = this.context.machine.sha256(
      new TextEncoder().encode(JSON.stringify(source)),
    );
    const known = this.programs.find(({ line }) => line.label.topic === topic);
    if (!known) return this.#add(freeName(name, this.programs), topic, source);
    // What was kept is the edited text. This is what it was edited from.
    const program = new Program(this.module, known.name, source, known.line);
    program.rivals = known.rivals;
    program.takeFiles(known.files);
    this.programs[this.programs.indexOf(known)] = program;
    return program;
  }

  #follow(): void {
    this.#lastReading = this.#lastReading
      .then(() => this.#read())
      .then(() => this.onChange())
      .catch(this.context.report);
  }

  /** Brings each program up to its work's newest version. */
  async #read(): Promise<void> {
    for (const program of this.programs) {
      if (!program.edition || !program.line.work?.deletedAt) continue;
      program.takeFiles({});
      program.line.head = undefined;
    }
    const isForHere = ({ exhibit, topic }: Work): boolean =>
      exhibit === this.context.name ||
      this.tapes.some((tape) => topic.startsWith(`${tape} `));
    for (const work of this.store.list({ kind: "program" }).filter(isForHere)) {
      await this.#readWork(work);
    }
  }

  async #readWork(work: Work): Promise<void> {
    const version = newestOf(work).id;
    const holder = (): Program | undefined =>
      this.programs.find(({ line }) => line.work?.id === work.id);
    const headBefore = holder()?.line.head;
    if (headBefore === version) return;
    const content = await this.store.read(version).catch(() => undefined);
    const kept = readDocument<KeptProgram>(content?.bytes);
    const original = kept?.tape
      ? await this.originals.get(kept.tape, kept.original)
      : undefined;
    // If the visitor has typed meanwhile, the store will say so, and it is read again.
    const isStale =
      holder()?.line.head !== headBefore || !this.store.list({}).includes(work);
    if (isStale || !areTexts(kept?.files)) return;
    const program = holder() ?? this.#placeFor(work, kept, original);
    program?.takeFiles(kept.files);
    if (program) program.line.head = version;
  }

  #placeFor(
    work: Work,
    kept: KeptProgram,
    original?: Original,
  ): Program | undefined {
    if (!original)
      return isSource(kept)
        ? this.#add(work.name, work.topic, kept)
        : undefined;
    const untouched = this.programs.find(
      ({ edition, line }) =>
        edition?.sha256 === original.edition.sha256 && !line.head,
    );
    return (
      untouched ??
      this.#addMuseums(original, freeName(work.name, this.programs))
    );
  }
}
