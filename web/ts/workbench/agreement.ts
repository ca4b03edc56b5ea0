// Says when the text on the bench is not what the machine is running, or not the museum's newest.

import { one, write } from "../extra.ts";
import { LEAST_LIKENESS, type Program } from "./program.ts";

export class Agreement {
  /** The program that has been seen in memory, or whose tape is on its way in. */
  #inMachine: Program | undefined;
  /** Memory may have changed wholly since. */
  #isInDoubt = false;

  constructor(
    root: HTMLElement,
    readonly panel: HTMLElement,
  ) {
    const doubt = (): void => {
      this.#isInDoubt = true;
    };
    for (const kind of ["loaded", "turning"])
      root.addEventListener(kind, doubt);
    root.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("[data-power]")) doubt();
    });
  }

  /** Its tape is going in. */
  expect(program: Program): void {
    this.#inMachine = program;
    this.#isInDoubt = false;
    this.show(program);
  }

  check(program: Program, memory: number[]): void {
    if (this.#isInDoubt) {
      program.settle(memory);
      this.#inMachine = undefined;
      this.#isInDoubt = false;
    }
    if (program.likeness(memory) > LEAST_LIKENESS) this.#inMachine = program;
    this.show(program);
  }

  show(program: Program): void {
    const isRunning = program === this.#inMachine && program.isUpToDate;
    write(
      one(this.panel, ".unassembled"),
      isRunning
        ? ""
        : "The machine is not running this text. “Assemble and run” puts it in.",
    );
    one(this.panel, ".outdated").hidden = program.edition?.isCurrent !== false;
  }
}
