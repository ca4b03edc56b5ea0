// The source that an author has put inside the tag. It is a program on the bench like any other, so
// the workbench and every part `code` show one text.

import type { Complaint } from "#workbench";
import { inTurns, nextTurn } from "../../common/turns.ts";
import type {} from "../../parts/shared/code.ts";
import type { Bench } from "./bench.ts";
import { connectCode } from "./code.ts";
import type { Program } from "./program.ts";
import type { Runner } from "./runner.ts";

export class PageSource {
  /** Hears `change` when the text, or what the machine has of it, may have changed; and `refusal`. */
  readonly news = new EventTarget();

  constructor(
    readonly bench: Bench,
    readonly runner: Runner,
    readonly openWorkbench: () => Promise<void>,
    text: string,
  ) {
    const { machine, library, listing } = bench;
    const { exhibit, events, host } = machine;
    const model = exhibit.element.getAttribute("model") ?? host.model();
    listing.choose(library.addFromTag(model, text));
    listing.onChange = () => this.news.dispatchEvent(new Event("change"));
    // For this exhibit, to start afresh is to start its own source.
    events.on("restarted", () => this.start());
  }

  /** Gives each part `code` its editor, now or whenever it comes. */
  lendEditors(): void {
    this.bench.machine.events.emit("sourceOnBench", (root, ended, at) =>
      connectCode(root, this, ended, at),
    );
  }

  get program(): Program {
    return this.bench.library.fromTag as Program;
  }

  get text(): string {
    const { files, original } = this.program;
    return files[original.main] ?? "";
  }

  /** The first in the text as it was last checked. */
  get mistake(): Complaint | undefined {
    return this.program.latest.complaints.find(({ isError }) => isError);
  }

  check(): Complaint[] {
    const { program } = this;
    program.latest = program.assemble(program.files);
    return program.latest.complaints;
  }

  edit(text: string): void {
    if (text === this.text) return;
    this.putOnBench();
    this.bench.listing.editor().replace(text);
  }

  undoEdits(): void {
    this.putOnBench();
    this.bench.listing.revert();
  }

  /** On a machine that has just been switched on, so that nothing is left of the exhibit's own program. */
  start(): void {
    this.runner.switchOn(this.program.original.model);
    this.run();
  }

  /** As `start`, with turns for the page: a figure opens while its reader is scrolling. */
  async startInTurns(): Promise<void> {
    await nextTurn();
    await inTurns(this.#stepsToStart(), this.bench.machine.ended);
  }

  *#stepsToStart(): Generator<void> {
    this.runner.switchOn(this.program.original.model);
    this.putOnBench();
    this.#tell(yield* this.runner.stepsToRun());
  }

  #tell(hasRun: boolean): void {
    this.news.dispatchEvent(new Event(hasRun ? "change" : "refusal"));
  }

  /** Tells whether it had no mistake. The switches stay as the reader has set them. */
  run(): boolean {
    this.putOnBench();
    const hasRun = this.runner.runAtOnce();
    this.#tell(hasRun);
    return hasRun;
  }

  /** The workbench may have been given another program meanwhile. */
  putOnBench(): void {
    const { listing } = this.bench;
    if (listing.chosen !== this.program) listing.choose(this.program);
  }
}
