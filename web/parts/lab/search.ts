// The search of all seeds. It has a worker of its own, since only ending that can interrupt it.

import { proxy } from "comlink";
import type { Bar, News, Outcome, Proof } from "#lab";
import { withCommas } from "../../common/words.ts";
import type { Machine } from "../../element/machine.ts";
import type { SearchStatus } from "../shared/lab/events.ts";
import { duration } from "../shared/lab/words.ts";
import type { KeptSearch } from "./kept-search.ts";
import type { Planner } from "./planner.ts";
import { startSolver } from "./solver.ts";

/** About how much of the search's time goes on scattering, and on the proof. The rest goes on the published run's rank. */
const SCATTERING_SHARE = 0.5;
const PROOF_SHARE = 0.15;

/** `time` is the first time of day that gives the winning seed. */
function conclusion({ bars, lowerBound }: Outcome, time: string): string {
  const cost = bars[0]?.cost ?? 0;
  const claim = cost === lowerBound ? "proven best" : "the best found";
  return `The luckiest moment is ${time}. Its game of ${duration(cost)} is ${claim}.`;
}

export class Search {
  /** Once there is one, it stands: another search would find the same. */
  outcome: Outcome | undefined;
  #running: { outcome: Promise<Outcome>; stopper: AbortController } | undefined;
  /** Where the proof with swaps began. It is done when the bound has risen from there to the best. */
  #firstBound: number | undefined;

  constructor(
    readonly machine: Machine,
    readonly kept: KeptSearch,
    readonly planner: Planner,
  ) {
    machine.ended.addEventListener("abort", () =>
      this.#running?.stopper.abort(),
    );
  }

  /** Shows what an earlier visit's search found, if anything. */
  async recall(): Promise<void> {
    if (this.kept.outcome) await this.#conclude(this.kept.outcome);
  }

  /** Joins the search that is under way, if one is. If it is stopped, it gives an AbortError or never settles. */
  async run(): Promise<Outcome> {
    if (this.outcome) return this.outcome;
    if (!this.#running) {
      const stopper = new AbortController();
      this.#running = { outcome: this.#search(stopper.signal), stopper };
    }
    return this.#running.outcome;
  }

  async stop(words = "The search has been stopped."): Promise<void> {
    if (!this.#running) return;
    this.#endWorker();
    this.machine.events.emit("labFound");
    this.#say("stopped", words, 0);
    await this.kept.withdraw();
  }

  async #search(stopped: AbortSignal): Promise<Outcome> {
    const hear = (news: News): void => {
      if (stopped.aborted) return;
      if (news.kind === "found") this.#hearFound(news.tried, news.bars);
      else this.#hearProof(news.proof);
    };

    this.#firstBound = undefined;
    this.#say("running", "Starting…", 0);
    this.kept.write();
    try {
      const { game, published } = this.planner.setup;
      // The winner will be shown by the planner's, which must not fail to load once the search has ended.
      await this.planner.solver();
      const solver = await startSolver(this.machine, game, stopped);
      const publishedSeed = await solver.seedAt(published.time);
      const outcome = await solver.search(publishedSeed, proxy(hear));
      this.#endWorker();
      this.kept.write(outcome);
      await this.#conclude(outcome);
      return outcome;
    } catch (problem) {
      if (!stopped.aborted) await this.stop("The search could not go on.");
      throw problem;
    }
  }

  #hearFound(tried: number, bars: Bar[]): void {
    const { seeds } = this.planner.country;
    this.machine.events.emit("labFound", { bars, isFinal: false });
    this.#say(
      "running",
      `Tried ${withCommas(tried)} of the ${withCommas(seeds)} seeds.`,
      (SCATTERING_SHARE * tried) / seeds,
    );
  }

  #hearProof({ withSwaps, lowerBound, best, contenders }: Proof): void {
    if (withSwaps) this.#firstBound ??= lowerBound;
    const first = this.#firstBound;
    const closed = first ? (lowerBound - first) / (best - first || 1) : 0;
    const isProven = withSwaps && contenders === 0;
    const words = isProven
      ? "Ranking the published run…"
      : `Proving the winner: ${withCommas(contenders)} still in doubt.`;
    this.#say("running", words, SCATTERING_SHARE + PROOF_SHARE * closed);
  }

  async #conclude(outcome: Outcome): Promise<void> {
    const { bars, publishedRank } = outcome;
    const solver = await this.planner.solver();
    this.outcome = outcome;
    this.planner.learn(outcome.leaders);
    this.machine.events.emit("labFound", {
      bars,
      publishedRank,
      isFinal: true,
    });
    const [time = ""] = await solver.times(bars[0]?.seed ?? 0);
    this.#say("finished", conclusion(outcome, time), 1);
  }

  #endWorker(): void {
    this.#running?.stopper.abort();
    this.#running = undefined;
  }

  #say(state: SearchStatus["state"], words: string, share: number): void {
    this.machine.events.emit("labSearch", { state, words, share });
  }
}
