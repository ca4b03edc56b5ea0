// The search of all seeds. It has a worker of its own, since only ending that can interrupt it.

import { proxy } from "comlink";
import type { Entry, News, Outcome, Proof } from "#lab";
import type { Machine } from "../../element/machine.ts";
import { counted, duration } from "../shared/lab/words.ts";
import { startSolver } from "./solver.ts";

const SEEDS = 65_536;
/** About how much of the search's time goes on scattering. The rest goes on the proof. */
const SCATTERING_SHARE = 0.6;

function proving({ withSwaps, best, lowerBound, contenders }: Proof): string {
  const floor = `Nothing beats ${duration(lowerBound)}, and ${contenders} could still beat ${duration(best)}.`;
  return `Proving, ${withSwaps ? "with" : "without"} swaps and warps. ${floor}`;
}

function conclusion(
  { ranked, reseeders, lowerBound }: Outcome,
  seconds: number,
): string {
  const { seed, cost } = ranked[0] ?? { seed: 0, cost: 0 };
  const claim =
    cost === lowerBound
      ? "proven best"
      : `not proven, but nothing beats ${duration(lowerBound)}`;
  return `Seed ${seed} wins in ${duration(cost)}, ${claim}. That took ${seconds.toFixed(0)} s, for ${counted(ranked.length)} assignments; ${reseeders} seeds re-seed. The other times are of good routes.`;
}

export class Search {
  #running: AbortController | undefined;
  #entries: Entry[] = [];
  /** Where the proof with swaps began. It is done when the bound has risen from there to the best. */
  #firstBound: number | undefined;

  constructor(
    readonly machine: Machine,
    readonly game: string,
  ) {
    machine.ended.addEventListener("abort", () => this.cancel());
  }

  /** If it is cancelled, it gives an AbortError or never settles. */
  async run(): Promise<Outcome> {
    this.#running?.abort();
    this.#running = new AbortController();
    this.#entries = [];
    this.#firstBound = undefined;
    const cancelled = this.#running.signal;
    const began = performance.now();
    const hear = (news: News): void => {
      if (cancelled.aborted) return;
      if (news.kind === "found") this.#hearFound(news.entries);
      else this.#hearProof(news.proof);
    };

    this.#say("Starting…", 0);
    try {
      const solver = await startSolver(this.game, cancelled);
      const outcome = await solver.search(proxy(hear));
      const seconds = (performance.now() - began) / 1000;
      this.machine.events.emit("labFound", {
        entries: outcome.ranked,
        isRanked: true,
      });
      this.#end(conclusion(outcome, seconds), 1);
      return outcome;
    } catch (problem) {
      if (!cancelled.aborted) this.#end("The search could not go on.", 0);
      throw problem;
    }
  }

  cancel(): void {
    if (this.#running)
      this.#end("Cancelled. The bars hold what it had found.", 0);
  }

  #hearFound(more: Entry[]): void {
    const entries = this.#entries;
    entries.push(...more);
    const seed = entries.at(-1)?.seed ?? 0;
    this.machine.events.emit("labFound", { entries, isRanked: false });
    this.#say(
      `Scattering: ${counted(entries.length)} different assignments in the first ${counted(seed)} seeds.`,
      (SCATTERING_SHARE * seed) / SEEDS,
    );
  }

  #hearProof(proof: Proof): void {
    if (proof.withSwaps) this.#firstBound ??= proof.lowerBound;
    const first = this.#firstBound;
    const closed = first
      ? (proof.lowerBound - first) / (proof.best - first || 1)
      : 0;
    this.#say(
      proving(proof),
      SCATTERING_SHARE + (1 - SCATTERING_SHARE) * closed,
    );
  }

  #say(words: string, share: number): void {
    const isRunning = this.#running !== undefined;
    this.machine.events.emit("labSearch", { isRunning, words, share });
  }

  #end(words: string, share: number): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#say(words, share);
  }
}
