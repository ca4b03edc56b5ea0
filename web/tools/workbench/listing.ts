// The program that is on the bench, with the file of it that is open in the editor.

import type { Assembly, TimeSpent } from "#workbench";
import { one, setText } from "../../common/dom.ts";
import { withQuotes } from "../../common/words.ts";
import type { Agreement } from "./agreement.ts";
import { sumBy } from "./assembly.ts";
import type { Debugger } from "./debugger.ts";
import { difference } from "./difference.ts";
import { Editor } from "./editor.ts";
import { explain, isInstruction } from "./explaining.ts";
import type { Library } from "./library.ts";
import type { Program } from "./program.ts";
import { octal } from "./tables.ts";

/** An edit that takes away so many characters at a stroke leaves the text before it as a landmark. */
const SWEEPING = 100;

export class Listing {
  /** Called when a program has been edited, or has gone into the machine. */
  onChange = (): void => {};
  #editor: Editor | undefined;
  readonly #programMenu: HTMLSelectElement;
  readonly #fileMenu: HTMLSelectElement;
  #program: Program | undefined;
  #file = "";
  /** What the editor was last given, or last gave. */
  #text = "";
  #isReverting = false;
  /** It has not been edited since it was run. A text that was run stays as a landmark. */
  #lastRun: Program | undefined;
  /** From the last profile. */
  #times: TimeSpent[] = [];
  /** The instruction that is pointed at. */
  #pointedAt: number | undefined;

  /** `run` is what Ctrl+Enter does. */
  constructor(
    readonly panel: HTMLElement,
    readonly library: Library,
    readonly stops: Debugger,
    readonly agreement: Agreement,
    readonly run: () => void,
  ) {
    this.#programMenu = one(panel, "[name=program]");
    this.#programMenu.addEventListener("change", () => {
      this.choose(
        library.programs[this.#programMenu.selectedIndex] ?? this.program,
      );
    });
    this.#fileMenu = one(panel, "[name=file]");
    this.#fileMenu.addEventListener("change", () =>
      this.#openFile(this.#fileMenu.value),
    );
    library.onChange = () => this.#followLibrary();
  }

  /** It is made when it is first asked for, since most figures' workbenches are never opened. */
  editor(): Editor {
    if (this.#editor) return this.#editor;
    this.#editor = new Editor(one(this.panel, ".editor"), {
      changed: (text, moved) => this.#changed(text, moved),
      check: () =>
        this.#assemble().complaints.filter(({ file }) => file === this.#file),
      explain: (word) => explain(this.program, word),
      isInstruction: (word) => isInstruction(this.program, word),
      toggleBreakpoint: (line) => this.toggleBreakpoint(line),
      run: this.run,
    });
    this.#editor.open(this.#text);
    this.showMarks();
    return this.#editor;
  }

  end(): void {
    this.#editor?.destroy();
  }

  /** There is none until the panel is first shown. */
  get chosen(): Program | undefined {
    return this.#program;
  }

  get program(): Program {
    if (!this.#program) throw new Error("there is no program on the bench yet");
    return this.#program;
  }

  get file(): string {
    return this.#file;
  }

  /** Writes on the line under the editor. */
  say(words: string): void {
    setText(one(this.panel, ".outcome"), words);
  }

  /** Puts a program on the bench, open at `file` if it has that. */
  choose(program: Program, file = program.original.main): void {
    if (program !== this.#program) {
      this.#times = [];
      this.stops.clearStops();
    }
    this.#program = program;
    this.#showPrograms();
    this.#fileMenu.replaceChildren(
      ...Object.keys(program.files).map((name) => new Option(name)),
    );
    this.#openFile(file in program.files ? file : program.original.main);
    program.findRunning(this.stops.look().memory);
    this.library.note(program);
    this.agreement.show(program);
  }

  /** Undoes all edits to the file that is open. */
  revert(): void {
    this.#isReverting = true;
    this.editor().replace(this.program.original.files[this.#file] ?? "");
    this.#isReverting = false;
  }

  /** Assembles the program. If it has errors, shows the first and gives nothing. */
  tape(): Uint8Array | undefined {
    const { complaints, tape } = this.#assemble();
    const error = complaints.find(({ isError }) => isError);
    if (!error) return tape;
    this.#goTo(error.file, error.line);
    this.say(
      withQuotes(
        `${error.file}, line ${error.line}: ${error.message}: ${error.help}.`,
      ),
    );
    return undefined;
  }

  /** The latest assembly is going into the machine. Breakpoints stay on their lines. */
  adoptLatest(): void {
    const { program } = this;
    const { breakpoints } = this.stops;
    const places = [...breakpoints].flatMap(
      (address) => program.placeOf(address) ?? [],
    );
    program.setRunning(program.latest);
    breakpoints.clear();
    for (const { file, line } of places) {
      const address = program.addressAt(file, line);
      if (address !== undefined) breakpoints.add(address);
    }
    this.#lastRun = program;
    this.showTimes([]);
    this.onChange();
  }

  toggleBreakpoint(line: number): void {
    const { breakpoints } = this.stops;
    const address = this.program.addressAt(this.#file, line);
    if (address === undefined)
      this.say("No instruction comes from that line, or after it.");
    else if (breakpoints.has(address)) breakpoints.delete(address);
    else breakpoints.add(address);
    this.stops.rearm();
    this.showMarks();
  }

  /** Points at an instruction, and gives words for where that is. */
  pointAt(address: number): string {
    const place = this.program.placeOf(address);
    this.#pointedAt = address;
    if (place) this.#goTo(place.file, place.line);
    this.showMarks();
    return place
      ? `${octal(address)}, in ${place.file} at line ${place.line}`
      : octal(address);
  }

  stopPointing(): void {
    this.#pointedAt = undefined;
    this.showMarks();
  }

  /** Writes a profile's times beside the lines. */
  showTimes(times: TimeSpent[]): void {
    this.#times = times;
    this.showMarks();
  }

  showMarks(): void {
    const lineOf = (address: number): number | undefined => {
      const place = this.program.placeOf(address);
      return place?.file === this.#file ? place.line : undefined;
    };
    this.#editor?.mark({
      breakpoints: new Set([...this.stops.breakpoints].map(lineOf)),
      microseconds: sumBy(this.#times, lineOf),
      next: this.#pointedAt === undefined ? undefined : lineOf(this.#pointedAt),
    });
  }

  #assemble(): Assembly {
    const { program } = this;
    program.latest = program.assemble(program.files);
    this.agreement.show(program);
    return program.latest;
  }

  #showPrograms(): void {
    const { programs } = this.library;
    const menu = this.#programMenu;
    const names = programs.map(({ name }) => name);
    const shown = [...menu.options].map(({ text }) => text);
    // To fill it again would shut it, if the visitor has it open.
    if (names.join() !== shown.join())
      menu.replaceChildren(...names.map((name) => new Option(name)));
    menu.selectedIndex = programs.indexOf(this.program);
  }

  /** Another tab may have edited what is on the bench. */
  #followLibrary(): void {
    if (!this.#program) return;
    this.#showPrograms();
    const text = this.#program.files[this.#file] ?? "";
    if (text !== this.#text) this.editor().replace(text);
    this.agreement.show(this.#program);
  }

  #openFile(file: string): void {
    this.#file = file;
    this.#fileMenu.value = file;
    this.#text = this.program.files[file] ?? "";
    this.#editor?.open(this.#text);
    this.showMarks();
  }

  #goTo(file: string, line: number): void {
    if (file !== this.#file) this.#openFile(file);
    this.editor().goTo(line);
  }

  #changed(text: string, moved: (line: number) => number): void {
    const { program } = this;
    program.moveLines(this.#file, moved);
    // The editor is still in the midst of its change.
    queueMicrotask(() => {
      this.showMarks();
      this.onChange();
    });
    const before = program.files[this.#file] ?? "";
    this.#text = text;
    if (text === before) return;

    program.edit(this.#file, text);
    const { from, to } = difference(before, text);
    const isLandmark =
      this.#isReverting || to - from > SWEEPING || this.#lastRun === program;
    this.#lastRun = undefined;
    this.library.keep(program, isLandmark);
    this.say("");
  }
}
