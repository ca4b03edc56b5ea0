// Breakpoints and steps, by moving the exhibit through time. No key is pressed, so the program cannot tell.

import type { Hit, Look, Profile, Workbench } from "#workbench";
import { Traveller } from "../../element/traveller.ts";
import type { BenchMachine } from "./options.ts";

/** How far back a profile or the search for a dot goes, in microseconds. */
const LATELY = 2_000_000;

/** A machine may have stood halted for a long time, so the search for its last step widens. */
const FIRST_REACH = 1000;
const REACH_GROWTH = 64;
const FURTHEST_REACH = 2 ** 40;

export class Debugger {
  /** Both hold addresses. */
  readonly breakpoints = new Set<number>();
  readonly watched = new Set<number>();
  readonly #traveller: Traveller;
  /** Up to this time, nothing has been hit. */
  #checkedUntil: number | undefined;
  /** How many of the host's tapes the replayer has been given. */
  #tapesPublished = 0;

  /** `replayer` answers each question, from a recording of the machine's recent past. */
  constructor(
    readonly machine: BenchMachine,
    readonly replayer: Workbench,
  ) {
    this.#traveller = new Traveller(machine);
    machine.events.on("paused", () => this.rearm());
    machine.events.on("loaded", () => this.rearm());
  }

  clearStops(): void {
    this.breakpoints.clear();
    this.watched.clear();
  }

  /** Hits count from the present. */
  rearm(): void {
    this.#checkedUntil = this.#now;
    this.machine.host.pin();
  }

  /** If the machine has passed a stop since the last check, pauses it and takes it back there. */
  async check(): Promise<Hit | undefined> {
    const from = this.#checkedUntil ?? this.#now;
    const hasStops = this.breakpoints.size > 0 || this.watched.size > 0;
    if (!hasStops || this.#now <= from) return undefined;
    const breakpoints = Uint32Array.from(this.breakpoints);
    const watched = Uint32Array.from(this.watched);
    const hit = this.replayer.firstHit(
      this.#recordingSince(from),
      from,
      breakpoints,
      watched,
    );
    if (hit) {
      this.machine.player.pause();
      await this.#traveller.seek(hit.time);
    } else {
      this.rearm();
    }
    return hit;
  }

  /** The machine as it is now. */
  look(): Look {
    if (this.#checkedUntil !== this.#now) this.rearm();
    return this.replayer.look(this.#recordingSince(this.#now));
  }

  async step(): Promise<void> {
    this.machine.player.pause();
    const time = this.replayer.nextStep(this.#recordingSince(this.#now));
    if (time === undefined) {
      throw new Error(
        "the machine is not running, or waits for a device: start it from the console",
      );
    }
    await this.#traveller.seek(time);
  }

  async stepBack(): Promise<void> {
    this.machine.player.pause();
    const { instructions, nextAddress } = this.look();
    // From the midst of an instruction, it goes back only to where that began.
    const count = nextAddress === undefined ? instructions : instructions - 1;
    for (
      let reach = FIRST_REACH;
      reach < FURTHEST_REACH;
      reach *= REACH_GROWTH
    ) {
      const time = this.replayer.timeOfStep(
        this.#recordingSince(this.#now - reach),
        count,
      );
      if (time === undefined) continue;
      await this.#traveller.seek(time);
      return;
    }
    throw new Error("there is no earlier instruction in this visit");
  }

  profile(): Profile {
    const from = Math.max(0, this.#now - LATELY);
    return this.replayer.profile(this.#recordingSince(from), from);
  }

  /** The address that lit a dot. `x` and `y` are shares of the plotting area, from -1 to 1. */
  plotter(x: number, y: number): number | undefined {
    const from = Math.max(0, this.#now - LATELY);
    return this.replayer.plotter(this.#recordingSince(from), from, x, y);
  }

  get #now(): number {
    return this.machine.host.timeline().now;
  }

  #recordingSince(time: number): Uint8Array {
    this.#publishNewTapes();
    return this.machine.host.since(Math.max(0, time));
  }

  /** A recording names its tapes, and does not hold them. */
  #publishNewTapes(): void {
    for (;;) {
      const tape = this.machine.host.medium(this.#tapesPublished);
      if (!tape) return;
      this.replayer.publish(tape);
      this.#tapesPublished++;
    }
  }
}
