// Says when the text on the bench is not what the machine is running, or not the museum's newest.

import { one, setText } from "../../common/dom.ts";
import type { Events } from "../../element/events.ts";
import { isInMemory } from "./assembly.ts";
import type { Program } from "./program.ts";

const NOT_RUNNING =
  "The machine is not running this text. “Assemble and run” puts it in.";

export class Agreement {
  /** The program that has been seen in memory, or whose tape is on its way in. */
  #inMachine: Program | undefined;
  /** Memory may have changed wholly since. */
  #isInDoubt = false;

  constructor(
    readonly panel: HTMLElement,
    events: Events,
  ) {
    for (const kind of ["loaded", "landmark", "restarted"] as const) {
      events.on(kind, () => {
        this.#isInDoubt = true;
      });
    }
  }

  /** Its tape is going in. */
  expect(program: Program): void {
    this.#inMachine = program;
    this.#isInDoubt = false;
    this.show(program);
  }

  check(program: Program, memory: number[]): void {
    if (this.#isInDoubt) {
      program.findRunning(memory);
      this.#inMachine = undefined;
      this.#isInDoubt = false;
    }
    if (isInMemory(program.running, memory)) this.#inMachine = program;
    this.show(program);
  }

  show(program: Program): void {
    const isRunning = program === this.#inMachine && program.isUpToDate;
    const isOutdated = program.edition?.isCurrent === false;
    setText(one(this.panel, ".unassembled"), isRunning ? "" : NOT_RUNNING);
    one(this.panel, ".outdated").hidden = !isOutdated;
  }
}
