// Breakpoints and steps, by moving the exhibit through time. No key is pressed, so the program cannot tell.

import type * as Bench from "#workbench";
import type { Context } from "../extra.ts";
import { Traveller } from "../time/traveller.ts";
import type { Look, Profile } from "./types.ts";

/** How far back a profile or the search for a dot goes, in microseconds. */
const LATELY = 2_000_000;

export class Debugger {
  readonly breakpoints = new Set<number>();
  readonly watched = new Set<number>();
  readonly #traveller: Traveller;
  /** Up to this time, nothing has been hit. */
  #checked: number | undefined;
  #tapes = 0;

  constructor(
    readonly context: Context,
    readonly bench: Bench.Workbench,
  ) {
    this.#traveller = new Traveller(context);
    for (const kind of ["paused", "loaded"])
      context.root.addEventListener(kind, () => this.rearm());
  }

  get #now(): number {
    return this.#traveller.timeline.now;
  }

  #since(time: number): Uint8Array {
    const { exhibit } = this.context;
    for (
      let tape = exhibit.medium(this.#tapes);
      tape;
      tape = exhibit.medium(++this.#tapes)
    )
      this.bench.publish(tape);
    return exhibit.since(Math.max(0, time));
  }

  /** Hits count from the present. */
  rearm(): void {
    this.#checked = this.#now;
    this.context.exhibit.pin();
  }

  /** Call it after each frame, and as a command works. If that passed a hit it goes back there, and gives the watched address, if any. */
  async check(): Promise<{ changed: number | null } | undefined> {
    const [from, { element }] = [this.#checked ?? this.#now, this.context];
    if (this.#now <= from || this.breakpoints.size + this.watched.size === 0)
      return;
    const addresses = [this.breakpoints, this.watched].map((set) =>
      Uint32Array.from(set),
    ) as [Uint32Array, Uint32Array];
    const hit: [number, number | null] | null = this.bench.firstHit(
      this.#since(from),
      from,
      ...addresses,
    );
    if (!hit) return void this.rearm();
    element.pause();
    await this.#traveller.seek(hit[0]);
    return { changed: hit[1] };
  }

  look(): Look {
    if (this.#checked !== this.#now) this.rearm();
    return this.bench.look(this.#since(this.#now));
  }

  async step(): Promise<void> {
    this.context.element.pause();
    const time: number | null = this.bench.nextStep(this.#since(this.#now));
    if (time === null)
      throw new Error(
        "the machine is not running, or waits for a device: start it from the console",
      );
    await this.#traveller.seek(time);
  }

  async stepBack(): Promise<void> {
    this.context.element.pause();
    const { instructions, next_address } = this.look();
    const count = instructions - Number(next_address !== null);
    // It may have stood halted or waiting for a long time.
    for (let reach = 1000; reach < 2 ** 40; reach *= 64) {
      const time: number | null = this.bench.timeOfStep(
        this.#since(this.#now - reach),
        count,
      );
      if (time !== null) return void (await this.#traveller.seek(time));
    }
    throw new Error("there is no earlier instruction in this visit");
  }

  profile(): Profile {
    const from = Math.max(0, this.#now - LATELY);
    return this.bench.profile(this.#since(from), from);
  }

  /** `x` and `y` are shares of the plotting area, from -1 to 1. */
  plotter(x: number, y: number): number | null {
    const from = Math.max(0, this.#now - LATELY);
    return this.bench.plotter(this.#since(from), from, x, y);
  }
}
