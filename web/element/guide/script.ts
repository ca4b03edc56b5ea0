// `element/guide.js`: gives the page's scripts their turns on one machine.

import type { Desk } from "../desk.ts";
import type { Machine } from "../machine.ts";
import { keepScene } from "../restarting.ts";
import { Guide } from "./guide.ts";
import { linesOf } from "./lines.ts";
import { Pausing } from "./pausing.ts";

/** Who starts a script: a reader's press; or the page, as the exhibit opens or a scene comes into view. */
export type Asker = "reader" | "opening" | "scene";

export class Director {
  readonly #pausing: Pausing;
  /** Settles once every script so far has ended. */
  #lastScript: Promise<unknown> = Promise.resolve();
  #scriptCount = 0;

  constructor(
    readonly machine: Machine,
    readonly desk: Desk,
  ) {
    this.#pausing = new Pausing(machine);
    machine.events.follow("preparing", (preparation) => {
      this.#lastScript = Promise.allSettled([this.#lastScript, preparation]);
    });
  }

  /** For an embedder's code, which must never wait for a reader to scroll or to press Play. */
  async command(text: string): Promise<string> {
    const [line = "", ...others] = linesOf(text);
    if (others.length > 0) throw new Error("give one command at a time");
    const { machine, desk } = this;
    const pacing = { isHurried: () => !machine.player.isPlaying };
    const guide = new Guide(
      machine,
      desk,
      machine.ended,
      pacing,
      this.#pausing,
    );
    return guide.obey(line);
  }

  /**
   * Runs a script after those before it. They are hurried to their ends and never cut short, which
   * might leave the machine stopped. `onWait` is called when it comes to wait for real time.
   */
  run(script: string, asker: Asker, onWait?: () => void): Promise<void> {
    const number = ++this.#scriptCount;
    // The script under way looks again at whether it must hurry.
    this.machine.events.emit("changed");
    const isOvertaken = (): boolean => number < this.#scriptCount;
    const perform = (): Promise<void> =>
      this.#perform(script, asker === "reader", isOvertaken, onWait);
    const result = this.#lastScript.then(() =>
      this.#sparingKeptWork(asker, perform),
    );
    this.#lastScript = result.catch(() => {});
    return result;
  }

  async #perform(
    script: string,
    isReaders: boolean,
    isOvertaken: () => boolean,
    onWait?: () => void,
  ): Promise<void> {
    const { machine, desk } = this;
    const { player } = machine;
    const pausing = this.#pausing;
    const beganPaused = player.paused;
    // A still figure shows where its script ends. But a reader's own pause, part-way, holds it there.
    const isStill = (): boolean =>
      !isReaders && player.paused && (beganPaused || pausing.isPagesOwn);
    const pacing = {
      isHurried: () => isStill() || isOvertaken(),
      needsTime: () => isReaders && player.play(),
      mayResume: () => isReaders || pausing.isPagesOwn,
      onWait,
    };
    const guide = new Guide(machine, desk, machine.ended, pacing, pausing);
    for (const line of linesOf(script)) {
      await guide.obey(line).catch((problem: unknown) => {
        if (!machine.ended.aborted) throw atLine(line, problem);
      });
    }
  }

  /** Where visits are kept, a script works beside the reader's own work, and never over it. */
  async #sparingKeptWork(
    asker: Asker,
    perform: () => Promise<void>,
  ): Promise<void> {
    const { keeping, events } = this.machine;
    if (!keeping.remembers) return perform();
    const keeper = await keeping.keeper();
    if (asker === "reader") {
      keepScene(this.machine);
      return perform();
    }
    // The exhibit has opened where the reader left it.
    if (asker === "opening" && keeper.work) return;

    const loan = keeper.lend("On from a figure");
    const lent = new AbortController();
    events.on("touched", () => loan.end(), lent.signal);
    try {
      await perform();
    } finally {
      lent.abort();
      loan.end();
    }
  }
}

/** The same problem, so that a failure to load can still be tried again. */
function atLine(line: string, problem: unknown): unknown {
  if (problem instanceof Error)
    problem.message = `the script stopped at “${line}”: ${problem.message}`;
  return problem;
}
