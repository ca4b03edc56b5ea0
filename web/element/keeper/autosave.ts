// When a version is written: soon after the visitor's work, now and then as time passes, and as the
// tab is hidden or closed.

import type { Machine } from "../machine.ts";
import type { News } from "./progress.ts";

/** The least real time between two versions: after work, and after only the passing of time. */
const LEAST_GAP_MS = { work: 2000, time: 10_000 };

/** Something may have been made after any of these. */
const OCCASIONS = ["frame", "changed", "commanded", "used"] as const;

/** What is being saved. */
export interface Saved {
  news(): News;
  /** When a version was last written, in milliseconds since 1970. */
  writtenAt(): number;
  /** Writes a version, if there is anything new. */
  keep(): void;
}

export class Autosave {
  #timer: number | undefined;

  constructor(readonly saved: Saved) {}

  start({ events, ended: signal }: Machine): void {
    for (const kind of OCCASIONS) events.on(kind, () => this.#keepSoon());
    const keep = (): void => this.saved.keep();
    addEventListener("pagehide", keep, { signal });
    document.addEventListener("visibilitychange", keep, { signal });
    signal.addEventListener("abort", keep);
  }

  /** Calls off the version that was due, because one is being written now. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #keepSoon(): void {
    if (this.#timer !== undefined) return;
    const news = this.saved.news();
    if (news === "none") return;
    const dueAt = this.saved.writtenAt() + LEAST_GAP_MS[news];
    const wait = Math.max(0, dueAt - Date.now());
    if (news === "work") {
      this.#timer = setTimeout(() => this.saved.keep(), wait);
    } else if (wait === 0) {
      this.saved.keep();
    }
  }
}
