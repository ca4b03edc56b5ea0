// The program that is on the bench, with the file of it that is open.

import { one, write } from "../extra.ts";
import type { Debugger } from "./debugger.ts";
import { difference } from "./difference.ts";
import { Editor } from "./editor.ts";
import { glossaryOf } from "./glossary.ts";
import type { Library } from "./library.ts";
import type { Program } from "./program.ts";
import { type Assembly, type Complaint, octal } from "./types.ts";

/** An edit that takes away so many characters at a stroke leaves the text before it as a landmark. */
const SWEEPING = 100;

export class Listing {
  readonly editor: Editor;
  program!: Program;
  file = "";
  /** By address. */
  times: [number, number][] = [];
  /** What the editor was last given, or last gave. */
  #text = "";
  #isReverting = false;
  /** It has not been edited since. A text that was run stays as a landmark. */
  #lastRun: Program | undefined;
  #next: number | null = null;
  #glossary = new Map<string, string>();

  constructor(
    readonly panel: HTMLElement,
    readonly library: Library,
    readonly stops: Debugger,
    run: () => void,
    readonly onChange: () => void,
  ) {
    this.editor = new Editor(one(panel, ".editor"), {
      changed: (text, moved) => this.#changed(text, moved),
      check: () =>
        this.assemble().complaints.filter(
          ({ place }) => place[0] === this.file,
        ),
      explain: (word) => this.#explain(word),
      isInstruction: (word) => this.#glossary.has(word),
      toggleBreakpoint: (line) => this.toggleBreakpoint(line),
      run,
    });
    const [programs, files] = [this.#menu("program"), this.#menu("file")];
    programs.addEventListener("change", () =>
      this.choose(library.programs[programs.selectedIndex] ?? this.program),
    );
    library.onChange = () => this.#follow();
    files.addEventListener("change", () => this.openFile(files.value));
  }

  #menu(name: string): HTMLSelectElement {
    return one(this.panel, `[name=${name}]`);
  }

  say(words: string): void {
    write(one(this.panel, ".outcome"), words);
  }

  choose(program: Program, file = program.original.main): void {
    if (program !== this.program) {
      this.times = [];
      for (const stops of [this.stops.breakpoints, this.stops.watched])
        stops.clear();
    }
    [this.program, this.#glossary] = [
      program,
      glossaryOf(program.original.model),
    ];
    this.#showPrograms();
    this.#menu("file").replaceChildren(
      ...Object.keys(program.files).map((name) => new Option(name)),
    );
    this.openFile(file in program.files ? file : program.original.main);
    program.settle(this.stops.look().memory);
    this.library.note(program);
    this.onChange();
  }

  #showPrograms(): void {
    const { programs } = this.library;
    const menu = this.#menu("program");
    const names = programs.map(({ name }) => name);
    if (`${names}` !== `${[...menu.options].map(({ text }) => text)}`)
      menu.replaceChildren(...names.map((name) => new Option(name)));
    menu.selectedIndex = programs.indexOf(this.program);
  }

  /** Another tab may have edited what is on the bench. */
  #follow(): void {
    if (!this.program) return;
    this.#showPrograms();
    const text = this.program.files[this.file] ?? "";
    if (text !== this.#text) this.editor.replace(text);
    this.onChange();
  }

  revert(): void {
    this.#isReverting = true;
    this.editor.replace(this.program.original.files[this.file] ?? "");
    this.#isReverting = false;
  }

  openFile(file: string): void {
    this.file = this.#menu("file").value = file;
    this.#text = this.program.files[file] ?? "";
    this.editor.open(this.#text);
    this.mark();
  }

  #changed(text: string, moved: (line: number) => number): void {
    this.program.moveLines(this.file, moved);
    // The editor is still in the midst of its change.
    queueMicrotask(() => this.mark());
    const before = this.program.files[this.file] ?? "";
    this.#text = text;
    if (text === before) return;
    this.program.edit(this.file, text);
    const { from, to } = difference(before, text);
    const isLandmark =
      this.#isReverting ||
      to - from > SWEEPING ||
      this.#lastRun === this.program;
    this.#lastRun = undefined;
    this.library.keep(this.program, isLandmark);
    this.say("");
  }

  assemble(): Assembly {
    this.program.latest = this.program.assemble();
    this.onChange();
    return this.program.latest;
  }

  /** Shows the first error, if there is one. */
  tape(): Uint8Array | undefined {
    const { complaints, tape } = this.assemble();
    const error: Complaint | undefined = complaints.find(
      ({ is_error }) => is_error,
    );
    if (!error) return Uint8Array.from(tape);
    const [file, line] = error.place;
    this.show(file, line);
    this.say(`${file}, line ${line}: ${error.message}: ${error.help}.`);
  }

  /** The edited program is going into the machine. Breakpoints stay on their lines. */
  adopt(): void {
    const { program, stops } = this;
    const places = [...stops.breakpoints].map((address) =>
      program.placeOf(address),
    );
    program.adopt(program.latest);
    this.#lastRun = program;
    stops.breakpoints.clear();
    const moved = places.map((place) => place && this.#addressAt(...place));
    for (const address of moved)
      if (address !== undefined) stops.breakpoints.add(address);
    this.times = [];
    this.mark();
  }

  #explain(word: string): string | undefined {
    const value = new Map(this.program.running.symbols).get(word);
    return value === undefined
      ? this.#glossary.get(word)
      : `${word} is ${octal(value, 1)} in octal, ${value} in decimal.`;
  }

  #addressAt(file: string, line: number): number | undefined {
    return this.program.running.lines.find(
      (word) => word[1] === file && word[2] >= line,
    )?.[0];
  }

  toggleBreakpoint(line: number): void {
    const [address, { breakpoints }] = [
      this.#addressAt(this.file, line),
      this.stops,
    ];
    if (address === undefined)
      this.say("No instruction comes from that line, or after it.");
    else if (!breakpoints.delete(address)) breakpoints.add(address);
    this.stops.rearm();
    this.mark();
  }

  show(file: string, line: number): void {
    if (file !== this.file) this.openFile(file);
    this.editor.goTo(line);
  }

  /** Points at an instruction, and tells where that is. */
  point(address: number | null): string {
    const place = address === null ? undefined : this.program.placeOf(address);
    this.#next = address;
    if (place) this.show(...place);
    this.mark();
    return `${octal(address ?? 0)}${place ? `, in ${place[0]} at line ${place[1]}` : ""}`;
  }

  mark(): void {
    const lineOf = (address: number): number => {
      const [file, line = 0] = this.program.placeOf(address) ?? [];
      return file === this.file ? line : 0;
    };
    const sums = new Map<number, number>();
    for (const [address, time] of this.times)
      sums.set(lineOf(address), (sums.get(lineOf(address)) ?? 0) + time);
    this.editor.mark({
      breakpoints: new Set([...this.stops.breakpoints].map(lineOf)),
      microseconds: new Map(
        [...sums].map(([line, time]) => [line, Math.round(time)]),
      ),
      next: lineOf(this.#next ?? -1),
    });
  }
}
