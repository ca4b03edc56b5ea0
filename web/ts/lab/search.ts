// The search of all seeds, in a worker of its own, so that cancelling is only dismissing it.

import { proxy } from "comlink";
import { one } from "../extra.ts";
import { hire } from "./hire.ts";
import { Histogram } from "./histogram.ts";
import {
  duration,
  type Entry,
  type News,
  type Outcome,
  type Proof,
} from "./types.ts";

const SEEDS = 65_536;

const counted = (count: number): string => count.toLocaleString("en");

function proving({ with_swaps, best, lower_bound, contenders }: Proof): string {
  const floor = `Nothing beats ${duration(lower_bound)}, and ${contenders} could still beat ${duration(best)}.`;
  return `Proving, ${with_swaps ? "with" : "without"} swaps and warps. ${floor}`;
}

function conclusion(
  { ranked, reseeders, lower_bound }: Outcome,
  seconds: number,
): string {
  const [seed, cost = 0] = ranked[0] ?? [];
  const claim =
    cost === lower_bound
      ? "proven best"
      : `not proven, but nothing beats ${duration(lower_bound)}`;
  return `Seed ${seed} wins in ${duration(cost)}, ${claim}. That took ${seconds.toFixed(0)} s, for ${counted(ranked.length)} assignments; ${reseeders} seeds re-seed. The other times are of good routes.`;
}

export class Search {
  readonly #histogram: Histogram;
  #running: AbortController | undefined;

  constructor(
    readonly root: HTMLElement,
    readonly game: string,
    choose: (seed: number) => void,
  ) {
    this.#histogram = new Histogram(one(root, ".search"), choose);
  }

  #say(words: string, share: number): void {
    one(this.root, ".finding").textContent = words;
    one<HTMLProgressElement>(this.root, "progress").value = share;
  }

  #end(words: string, share: number): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#say(words, share);
    one(this.root, ".found").textContent = words;
    this.#swapButtons(false);
  }

  #swapButtons(isSearching: boolean): void {
    const hadFocus = this.root.querySelector(".search .actions :focus");
    this.root.toggleAttribute("data-searching", isSearching);
    if (hadFocus)
      one(this.root, isSearching ? "[name=cancel]" : "[name=search]").focus();
  }

  cancel(): void {
    if (this.#running)
      this.#end("Cancelled. The bars hold what it had found.", 0);
  }

  /** If it is cancelled, it gives an AbortError or never settles. */
  async run(): Promise<Outcome> {
    const running = new AbortController();
    this.#running = running;
    const [began, entries] = [performance.now(), [] as Entry[]];
    let firstBound: number | undefined;
    const hear = (news: News): void => {
      if (running.signal.aborted) return;
      if ("found" in news) {
        entries.push(...news.found);
        const seed = entries.at(-1)?.[0] ?? 0;
        this.#histogram.show(entries);
        this.#say(
          `Scattering: ${counted(entries.length)} different assignments in the first ${counted(seed)} seeds.`,
          (0.6 * seed) / SEEDS,
        );
      } else {
        const { with_swaps, lower_bound, best } = news.proof;
        if (with_swaps) firstBound ??= lower_bound;
        const closed = firstBound
          ? (lower_bound - firstBound) / (best - firstBound || 1)
          : 0;
        this.#say(proving(news.proof), 0.6 + 0.4 * closed);
      }
    };
    this.#swapButtons(true);
    this.#say("Starting…", 0);
    try {
      const outcome = await (await hire(this.game, running.signal)).search(
        proxy({ hear }),
      );
      this.#histogram.show(outcome.ranked);
      this.#histogram.open(0);
      this.#end(conclusion(outcome, (performance.now() - began) / 1000), 1);
      return outcome;
    } catch (problem) {
      if (!running.signal.aborted) this.#end("The search could not go on.", 0);
      throw problem;
    }
  }
}
