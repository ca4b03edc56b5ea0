// `element/guide.js`: gives the page's scripts their turns on one machine.

import type { Desk } from "../desk.ts";
import type { Machine } from "../machine.ts";
import { Guide } from "./guide.ts";
import { linesOf } from "./lines.ts";

/** A reader's press may end a pause. A script that the page starts by itself may not. */
export type Asker = "reader" | "page";

export class Director {
  /** Settles once every script so far has ended. */
  #lastScript: Promise<unknown> = Promise.resolve();
  #scriptCount = 0;

  constructor(
    readonly machine: Machine,
    readonly desk: Desk,
  ) {}

  /** For an embedder's code, which must never wait for a reader to scroll or to press Play. */
  async command(text: string): Promise<string> {
    const [line = "", ...others] = linesOf(text);
    if (others.length > 0) throw new Error("give one command at a time");
    const { machine, desk } = this;
    const guide = new Guide(machine, desk, machine.ended, {
      isHurried: () => !machine.player.isPlaying,
    });
    return guide.obey(line);
  }

  /**
   * Runs a script after those before it. They are hurried to their ends and never cut short, which
   * might leave the machine stopped. `onWait` is called when it comes to wait for real time.
   */
  run(script: string, asker: Asker, onWait?: () => void): Promise<void> {
    const { machine, desk } = this;
    const { player, events } = machine;
    const number = ++this.#scriptCount;
    // The script under way looks again at whether it must hurry.
    events.emit("changed");

    const perform = async (): Promise<void> => {
      // A still figure shows where its script ends.
      const isStill = asker === "page" && player.paused;
      const guide = new Guide(machine, desk, machine.ended, {
        isHurried: () => isStill || number < this.#scriptCount,
        needsTime: () => asker === "reader" && player.play(),
        onWait,
      });
      for (const line of linesOf(script)) {
        await guide.obey(line).catch((problem: unknown) => {
          if (!machine.ended.aborted) throw atLine(line, problem);
        });
      }
    };
    const result = this.#lastScript.then(perform);
    this.#lastScript = result.catch(() => {});
    return result;
  }
}

/** The same problem, so that a failure to load can still be tried again. */
function atLine(line: string, problem: unknown): unknown {
  if (problem instanceof Error)
    problem.message = `the script stopped at “${line}”: ${problem.message}`;
  return problem;
}
