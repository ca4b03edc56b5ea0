// Whether the visitor has made anything since the exhibit was last kept.

import type { Host } from "#host";

/** `time` is when the visitor's machine has only run on by itself. */
export type News = "none" | "time" | "work";

export class Progress {
  /** The visitor has worked this machine in this tab, so that what it goes on to do is theirs. */
  isDriven = false;
  /** How many inputs the machine had been given at the last mark. */
  #inputs = 0;
  #time = 0;
  #learnt: string | undefined;

  constructor(readonly host: Host) {}

  /** What has happened since the last mark. */
  get news(): News {
    const { host } = this;
    const hasActed = host.given() !== this.#inputs;
    if (host.isReplaying()) return "none";
    if (!hasActed && !this.isDriven) return "none";

    const learnt = host.learnt();
    if (learnt !== undefined) return learnt === this.#learnt ? "none" : "work";
    if (hasActed) return "work";
    return host.timeline().now === this.#time ? "none" : "time";
  }

  /** News counts from here. */
  mark({ isDriven }: { isDriven: boolean }): void {
    this.isDriven = isDriven;
    this.#inputs = this.host.given();
    this.#time = this.host.timeline().now;
    this.#learnt = this.host.learnt();
  }
}
