// Who has paused an exhibit. A page's scripts may end the page's own pause, and never the reader's.

import type { Machine } from "../machine.ts";

export class Pausing {
  #isPagesOwn: boolean;

  constructor(readonly machine: Machine) {
    const { exhibit, events, player } = machine;
    const prefersStillness = matchMedia(
      "(prefers-reduced-motion: reduce)",
    ).matches;
    const beganPaused = exhibit.element.getAttribute("autoplay") === "false";
    this.#isPagesOwn = player.paused && beganPaused && !prefersStillness;
    events.on("paused", (isPaused) => {
      if (!isPaused) this.#isPagesOwn = false;
    });
  }

  /** It is paused, by `autoplay` or by a script. */
  get isPagesOwn(): boolean {
    return this.#isPagesOwn;
  }

  pause(): void {
    const { player } = this.machine;
    if (!player.paused) this.#isPagesOwn = true;
    player.pause();
  }

  /** Works a control that may end a pause, which is for the reader alone to do. Tells whether it tried to. */
  async keep(action: () => unknown): Promise<boolean> {
    const { player } = this.machine;
    const wasPaused = player.paused;
    const wasPagesOwn = this.#isPagesOwn;
    await action();
    if (!wasPaused || player.paused) return false;
    player.pause();
    this.#isPagesOwn = wasPagesOwn;
    return true;
  }
}
