// Measures a machine's recent past on the workbench's own copy of it, as often as the page can afford.

import type * as BenchModule from "#workbench";
import type { FrameQuestion, FrameTime, Workbench } from "#workbench";
import { once } from "../../../common/once.ts";
import { loadWasm } from "../../../common/scripts.ts";
import { withCommas } from "../../../common/words.ts";
import { isHidden } from "../../../element/events.ts";
import type { Machine } from "../../../element/machine.ts";

/** How far back a question looks, in microseconds. It goes further only if it must. */
const REACHES = [250_000, 2_000_000];
/** The least time between two measurements, in real milliseconds. */
const LEAST_REST_MS = 250;
/** After one, the page is left alone for so many times as long as it took, within reason. */
const REST_FACTOR = 40;
const LONGEST_REST_MS = 1500;
/** It is not measured again until the page has not been scrolled for so long. */
const CALM_MS = 150;

const loadModule = once(() => loadWasm<typeof BenchModule>("workbench"));

export type Module = typeof BenchModule;

/** Such as “4,096”. */
export function counted(count: number): string {
  return withCommas(Math.round(count));
}

/** Such as “1 point”. */
export function pointsInWords(count: number): string {
  return `${counted(count)} ${count === 1 ? "point" : "points"}`;
}

/** How many frames of so many microseconds there are in a second, such as “19.8”. */
export function framesASecond(microseconds: number): string {
  const rate = 1e6 / microseconds;
  return rate < 1000 ? rate.toFixed(1) : counted(rate);
}

type Question<Answer> = (
  bench: Workbench,
  recording: Uint8Array,
  from: number,
) => Answer | undefined;

const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

function askSince<Answer>(
  { host }: Machine,
  module: Module,
  reach: number,
  ask: Question<Answer>,
): Answer | undefined {
  const bench = new module.Workbench();
  try {
    // A recording names its tapes, and does not hold them.
    for (let index = 0; ; index++) {
      const tape = host.medium(index);
      if (!tape) break;
      bench.publish(tape);
    }
    const from = Math.max(0, host.timeline().now - reach);
    return ask(bench, host.since(from), from);
  } finally {
    bench.free();
  }
}

/** Puts a question about ever more of the past, until the answer is good enough. Gives the last answer. */
export async function askOfPast<Answer>(
  machine: Machine,
  module: Module,
  ask: Question<Answer>,
  isEnough: (answer: Answer) => boolean = () => true,
): Promise<Answer | undefined> {
  let answer: Answer | undefined;
  for (const reach of REACHES) {
    // Each asking may take most of a frame, so the page has a turn between them.
    await sleep(0);
    machine.ended.throwIfAborted();
    answer = askSince(machine, module, reach, ask);
    if (answer && isEnough(answer)) break;
  }
  return answer;
}

export function lastFrame(
  machine: Machine,
  module: Module,
  question: FrameQuestion,
): Promise<FrameTime | undefined> {
  return askOfPast(
    machine,
    module,
    (bench, recording, from) => bench.frameTime(recording, from, question),
    ({ isFrame }) => isFrame,
  );
}

/**
 * Calls `measure` soon after each change to the machine, while `root` can be seen. The module is
 * fetched only then. `fail` is told if that, or `measure`, goes wrong.
 */
export function keepMeasuring(
  root: HTMLElement,
  { events, exhibit, ended }: Machine,
  measure: (module: Module) => Promise<void>,
  fail: (problem: unknown) => void,
): void {
  let isWanted = false;
  let isBusy = false;
  let scrolledAt = -Infinity;
  const isSeen = (): boolean => !ended.aborted && !isHidden(root);

  /** Gives the milliseconds that it took. */
  async function measureOnce(): Promise<number> {
    await exhibit.settled();
    const module = await loadModule();
    if (!isSeen()) return 0;
    isWanted = false;
    const began = performance.now();
    await measure(module);
    return performance.now() - began;
  }

  async function measureWhileWanted(): Promise<void> {
    isBusy = true;
    while (isWanted && isSeen()) {
      const took = await measureOnce().catch((problem: unknown) => {
        isWanted = false;
        fail(problem);
        return Infinity;
      });
      const rest = Math.min(LONGEST_REST_MS, REST_FACTOR * took);
      await sleep(Math.max(LEAST_REST_MS, rest));
      while (performance.now() < scrolledAt + CALM_MS) await sleep(CALM_MS);
    }
    isBusy = false;
  }

  function want(): void {
    isWanted = true;
    if (!isBusy) void measureWhileWanted();
  }

  const noteScroll = (): void => {
    scrolledAt = performance.now();
  };
  addEventListener("scroll", noteScroll, { capture: true, signal: ended });
  events.draw(root, want);
  events.on("paused", want);
  events.on("commanded", want);
}
