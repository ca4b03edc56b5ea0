// Keeps the wasm module's twin of a machine up to date, once for however many parts ask.

import type { Inside } from "#inside";
import type { Machine } from "../../../element/machine.ts";
import type { Sources } from "./sources.ts";

/** The machine as it is now; or that, with what it has lately done. */
export type Depth = "present" | "past";

export class Observer {
  /** What the twin knows that is still true. */
  #known: Depth | undefined;
  /** The note `source`, as it was last read. */
  #note: unknown;

  constructor(
    readonly machine: Machine,
    readonly inside: Inside,
    readonly sources: Sources,
  ) {
    for (const kind of ["frame", "changed", "commanded", "loaded"] as const)
      machine.events.on(kind, () => {
        this.#known = undefined;
      });
    machine.ended.addEventListener("abort", () => inside.free());
  }

  /** The module, ready to answer for this instant. */
  look(depth: Depth): Inside {
    this.#takeEdits();
    if (this.#known === "past" || this.#known === depth) return this.inside;
    if (depth === "past") this.inside.follow();
    else this.inside.glance();
    this.#known = depth;
    return this.inside;
  }

  /** The workbench notes the program that is on it, and so does a moment that was made with one. */
  #takeEdits(): void {
    const { keeping, events, ended, report } = this.machine;
    const note = keeping.notes.source;
    if (note === this.#note) return;
    this.#note = note;
    this.sources
      .noted(note)
      .then((source) => {
        if (!source || ended.aborted) return;
        this.inside.addSource(source, true);
        events.emit("changed");
      })
      .catch(report);
  }
}
