// Which stage of which instruction is on show, and how the exhibit's machine is moved on to match.
//
// The stages come from a copy of the machine. The machine itself obeys the instruction as its last
// stage is shown, so every other figure changes at the same moment.

import type { Inside, Stage, Staging } from "#inside";
import type { Machine } from "../../element/machine.ts";
import { Traveller } from "../../element/traveller.ts";

/** With a switch that stops after each cycle, `step` must be given once for each. */
const MOST_CYCLES = 300;
/** At this share of its real speed, a memory cycle lasts a quarter of a second. */
const CRAWLING_SPEED = 0.00002;

/** A stopped machine's time goes on, so `end` does not tell one instruction from another. */
function signatureOf({ stages, count }: Staging): string {
  return JSON.stringify([count, stages]);
}

export class Stepper {
  stages: Stage[] = [];
  index = 0;
  /** The real time that a stage has, while the machine sets the pace. */
  stageMs = Infinity;
  /** Of what the machine was last seen to have before it. */
  #signature = "";
  /** The machine has obeyed the instruction that is on show. */
  #isDone = false;
  #isMoving = false;
  /** Of the instruction on show: the machine's time before it, and its count after it. */
  #began = 0;
  #count = 0;
  /** When a slowed machine last obeyed one, by `host.played()`. */
  #obeyedAt = 0;
  readonly #traveller: Traveller;

  constructor(readonly machine: Machine) {
    this.#traveller = new Traveller(machine);
  }

  /** Begins again, if anything but this has changed the machine. */
  follow(inside: Inside): void {
    if (this.#isMoving) return;
    const staging = inside.staging();
    if (this.#isCrawling(staging)) this.#keepPace(staging);
    else if (signatureOf(staging) !== this.#signature) this.#begin(staging);
  }

  back(): void {
    this.index = Math.max(0, this.index - 1);
  }

  /** Goes on to the next stage, and tells whether there was one. */
  async step(look: () => Inside): Promise<boolean> {
    const staging = look().staging();
    if (!staging.resumeKey) this.machine.player.pause();
    this.stageMs = Infinity;
    const isOver = this.#isDone && this.#isAtLastStage;
    if (isOver || signatureOf(staging) !== this.#signature)
      this.#begin(staging);
    if (this.#isAtLastStage) return false;
    // Of a word that has only just come on show, a reader should see the first stage too.
    if (isOver) return true;

    this.index++;
    if (!this.#isAtLastStage || this.#isDone || staging.end === undefined)
      return true;
    this.#isMoving = true;
    try {
      await this.#obey(staging, staging.end);
    } finally {
      this.#isMoving = false;
    }
    this.#isDone = true;
    if (!this.machine.ended.aborted)
      this.#signature = signatureOf(look().staging());
    return true;
  }

  /** Lets the machine go at its own pace, and starts it if it has stopped. */
  async run(inside: Inside): Promise<void> {
    const { player } = this.machine;
    const { resumeKey } = inside.staging();
    if (resumeKey) await player.command(`press ${resumeKey}`);
    player.play();
  }

  /** Whether the machine runs by itself, so slowly that each stage can be shown. */
  #isCrawling({ resumeKey }: Staging): boolean {
    const { host, player } = this.machine;
    return !resumeKey && player.isPlaying && host.speed() <= CRAWLING_SPEED;
  }

  /**
   * A slowed machine obeys an instruction at once, and then lets its time go by. That time is shared
   * between the last stage of that instruction, and the earlier stages of the next.
   */
  #keepPace(next: Staging): void {
    const { host } = this.machine;
    const signature = signatureOf(next);
    if (
      signature !== this.#signature &&
      host.status().count === this.#count &&
      !this.#isDone
    ) {
      const realMs = (host.timeline().now - this.#began) / 1000 / host.speed();
      this.stageMs = realMs / Math.max(1, next.stages.length - 1);
      this.#obeyedAt = host.played();
      this.index = this.stages.length - 1;
      this.#signature = signature;
      this.#isDone = true;
    }
    const stagesSince = Math.floor(
      (host.played() - this.#obeyedAt) / this.stageMs,
    );
    if (signature !== this.#signature || (this.#isDone && stagesSince > 0))
      this.#begin(next);
    if (!this.#isDone)
      this.index = Math.max(0, Math.min(stagesSince, this.stages.length - 2));
  }

  get #isAtLastStage(): boolean {
    return this.index >= this.stages.length - 1;
  }

  #begin(staging: Staging): void {
    this.stages = staging.stages;
    this.index = 0;
    this.#signature = signatureOf(staging);
    this.#count = staging.count;
    this.#began = this.machine.host.timeline().now;
    this.#isDone = false;
  }

  /** A machine that was running is only moved through time, so its program cannot tell. */
  async #obey({ resumeKey, count }: Staging, end: number): Promise<void> {
    const { host, player } = this.machine;
    if (!resumeKey) await this.#traveller.seek(end);
    for (let cycle = 0; cycle < MOST_CYCLES; cycle++) {
      if (this.machine.ended.aborted || host.status().count >= count) return;
      await player.command("step");
    }
  }
}
