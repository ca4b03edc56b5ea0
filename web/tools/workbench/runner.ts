// “Assemble and run”: puts the program that is on the bench into the machine, as a tape.

import type { Bench } from "./bench.ts";
import { redrawingCommands } from "./drawing.ts";
import { showLesson } from "./lesson.ts";
import { optionsOf } from "./options.ts";
import type { Program } from "./program.ts";
import { counted } from "./tables.ts";

export class Runner {
  #isPuttingIn = false;

  constructor(readonly bench: Bench) {}

  /** Whether the bench's own tape is going in just now. */
  get isPuttingIn(): boolean {
    return this.#isPuttingIn;
  }

  /** `senseSwitches` are in octal. Without them, the switches are left as they are. */
  async run(senseSwitches?: string): Promise<void> {
    const { machine, panel, library, listing, agreement } = this.bench;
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

    listing.adoptLatest();
    library.note(program);
    agreement.expect(program);
    listing.say(
      `Assembled ${counted(program.running.words.length)} words, and the tape is going in.`,
    );
    machine.player.play();

    const { lesson } = optionsOf(machine);
    if (lesson && program.edition?.tape === lesson.tape)
      showLesson(this.bench, lesson);
    else if (panel.matches(":focus-within")) machine.player.focus();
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
    // The room's captions, readouts and presets go by the symbols of the exhibit's own program.
    host.moveSymbols(isExhibitsOwn ? program.latest.symbols : []);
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
