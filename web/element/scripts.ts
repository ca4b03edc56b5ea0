// The front door for an embedder's commands and scripts. The verbs that only a page has are carried
// out by guide/, which is fetched when the first one comes.

import { once } from "../common/once.ts";
import type { Desk } from "./desk.ts";
import type { LoadScript } from "./essentials.ts";
import type * as GuideScript from "./guide/script.ts";
import type { Asker, Director } from "./guide/script.ts";
import { isPageVerb } from "./guide/verbs.ts";
import type { Machine } from "./machine.ts";

export class Scripts {
  readonly #loadDirector: () => Promise<Director>;
  #lastCommand: Promise<unknown> = Promise.resolve();

  constructor(
    readonly machine: Machine,
    desk: Desk,
    loadScript: LoadScript,
  ) {
    this.#loadDirector = once(async () => {
      const script = await loadScript<typeof GuideScript>("element/guide.js");
      return new script.Director(machine, desk);
    });
  }

  /** Carries out one line, after any given earlier, and gives what it prints. */
  command(line: string): Promise<string> {
    const result = this.#lastCommand.then(async () => {
      if (!isPageVerb(line)) return this.machine.player.command(line);
      const director = await this.#loadDirector();
      return director.command(line);
    });
    this.#lastCommand = result.catch(() => {});
    return result;
  }

  /** See `Director.run`. */
  async run(script: string, asker: Asker, onWait?: () => void): Promise<void> {
    const director = await this.#loadDirector();
    await director.run(script, asker, onWait);
  }
}
