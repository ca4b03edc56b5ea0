// “Assemble and run”: puts the program that is on the bench into the machine, as a tape.

import type { SymbolValue } from "#workbench";
import { withCommas } from "../../common/words.ts";
import { labelsOf } from "./assembly.ts";
import type { Bench } from "./bench.ts";
import { redrawingCommands } from "./drawing.ts";
import { showLesson } from "./lesson.ts";
import { optionsOf } from "./options.ts";
import type { Program } from "./program.ts";

/** A tape that goes in at once is read in frames of this length, and for no more of them than this. */
const HURRIED_FRAME_MS = 20;
const MOST_HURRIED_FRAMES = 250;

export class Runner {
  #isPuttingIn = false;

  constructor(readonly bench: Bench) {}

  /** Whether the bench's own tape is going in just now. */
  get isPuttingIn(): boolean {
    return this.#isPuttingIn;
  }

  /** `senseSwitches` are in octal. Without them, the switches are left as they are. */
  async run(senseSwitches?: string): Promise<void> {
    const { machine, panel, listing } = this.bench;
    const { program } = listing;
    const tape = listing.tape();
    if (!tape) return;

    this.#isPuttingIn = true;
    try {
      await this.#putIn(program, tape);
    } finally {
      this.#isPuttingIn = false;
    }
    if (senseSwitches !== undefined)
      await machine.player.command(`deposit ss ${senseSwitches}`);

    this.#adopt(program);
    listing.say(
      `Assembled ${withCommas(program.running.words.length)} words, and the tape is going in.`,
    );
    machine.player.play();

    const { lesson } = optionsOf(machine);
    if (lesson && program.edition?.tape === lesson.tape)
      showLesson(this.bench, lesson);
    else if (panel.matches(":focus-within")) machine.player.focus();
  }

  /**
   * As `run`, but the tape is in when this returns, so that a page's script can go on from there and
   * a paused figure has something to show. Tells whether the program had no mistake.
   */
  runAtOnce(): boolean {
    const steps = this.stepsToRun();
    let step = steps.next();
    while (!step.done) step = steps.next();
    return step.value;
  }

  /** As `runAtOnce`, for a caller that gives the page turns meanwhile. */
  *stepsToRun(): Generator<void, boolean> {
    const { machine, listing } = this.bench;
    const { host, files } = machine;
    const { program } = listing;
    const tape = listing.tape();
    if (!tape) return false;
    yield;

    const { model } = program.original;
    if (model !== host.model()) this.switchOn(model);
    this.#isPuttingIn = true;
    try {
      files.replace(() => host.load(tape));
      for (const handler of files.handlers) handler.started?.(tape, false);
      host.moveSymbols(this.#symbolsOf(program));
      yield* this.#hurryTape();
    } finally {
      this.#isPuttingIn = false;
    }
    this.#adopt(program);
    return true;
  }

  /** A fresh machine, with nothing in its memory. */
  switchOn(model: string): void {
    const { host, files } = this.bench.machine;
    this.#isPuttingIn = true;
    try {
      files.replace(() => host.perform(model, ""));
    } finally {
      this.#isPuttingIn = false;
    }
  }

  *#hurryTape(): Generator<void> {
    const { machine, stops } = this.bench;
    const { host, hardware } = machine;
    for (let frame = 0; frame < MOST_HURRIED_FRAMES; frame++) {
      const before = hardware.tapeRevision("reader");
      const speed = host.speed();
      host.setSpeed(1);
      host.hurry(HURRIED_FRAME_MS);
      host.setSpeed(speed);
      const hasMoved = hardware.tapeRevision("reader") !== before;
      if (!hasMoved && !host.isBusy() && !stops.look().isReading) break;
      yield;
    }
  }

  #adopt(program: Program): void {
    const { library, listing, agreement } = this.bench;
    listing.adoptLatest();
    library.note(program);
    agreement.expect(program);
  }

  /** The room's captions go by the symbols of the exhibit's own program, and a page's figures by those of its source. */
  #symbolsOf(program: Program): SymbolValue[] {
    const { library } = this.bench;
    const { latest, files } = program;
    if (library.isExhibitsOwn(program)) return latest.symbols;
    if (program !== library.fromTag) return [];
    // The assembler keeps only the start of a long name, but an author writes all of it.
    return [...latest.symbols, ...labelsOf(latest, files)];
  }

  async #putIn(program: Program, tape: Uint8Array): Promise<void> {
    const { machine, library } = this.bench;
    const { host, hardware, files, player, events } = machine;
    const { model } = program.original;
    if (model !== host.model()) files.replace(() => host.powerOn(model));

    const isExhibitsOwn = library.isExhibitsOwn(program);
    const script = isExhibitsOwn ? this.#rerunScript(program) : [];
    if (script.length > 0) files.replace(() => hardware.mount(tape));
    else await files.load(tape);
    host.moveSymbols(this.#symbolsOf(program));
    for (const line of script) await player.command(line);

    if (program.edition) events.emit("assembled", program.edition.tape);
  }

  /** The manifest's way to start the exhibit's own program, if it has one. */
  #rerunScript(program: Program): string[] {
    const { machine, stops } = this.bench;
    const { rerun, drawing } = optionsOf(machine);
    if (!rerun) return [];
    const redrawing = drawing
      ? redrawingCommands(drawing, program, stops.look().memory)
      : [];
    return [...rerun.trim().split("\n"), ...redrawing];
  }
}
