// The debugger's buttons, and the watch that it keeps on a machine that runs.

import { one } from "../../common/dom.ts";
import type { Actions } from "../../element/panel.ts";
import { whenStale } from "../../element/stale.ts";
import type { Bench } from "./bench.ts";
import { type Figures, nextAddressOf } from "./figures.ts";
import type { Follower } from "./following.ts";
import type { Runner } from "./runner.ts";
import { octal } from "./tables.ts";

/** While the machine runs, the figures change once in so many frames. */
const FRAMES_A_FIGURE = 15;

function showStop(
  { machine, panel, listing, stops }: Bench,
  figures: Figures,
  why: string,
): void {
  const place = listing.pointAt(nextAddressOf(stops.look()));
  const words = `${why} Next: ${place}.`;
  listing.say(words);
  figures.show();

  // It is true only until the machine goes on, or is rewound.
  const time = (): string => String(machine.host.timeline().now);
  whenStale(machine, time, () => {
    listing.stopPointing();
    if (one(panel, ".outcome").textContent === words) listing.say("");
  });
}

export function debuggingActions(bench: Bench, figures: Figures): Actions {
  const { machine, listing, stops } = bench;
  return {
    pause(): void {
      if (machine.player.paused) {
        machine.player.play();
      } else {
        machine.player.pause();
        showStop(bench, figures, "Paused.");
      }
    },
    async step(): Promise<void> {
      await stops.step();
      showStop(bench, figures, "Stepped.");
    },
    async back(): Promise<void> {
      await stops.stepBack();
      showStop(bench, figures, "Stepped back.");
    },
    breakpoint(): void {
      listing.toggleBreakpoint(listing.editor().line);
    },
    watch(): void {
      stops.watched.add(figures.typedAddress());
      figures.show();
    },
    forget(): void {
      stops.clearStops();
      listing.showMarks();
      figures.show();
    },
  };
}

/** While the panel is shown, looks for stops and for new tapes, and keeps the figures fresh. */
export function watchMachine(
  bench: Bench,
  figures: Figures,
  runner: Runner,
  follower: Follower,
): void {
  const { machine, panel, listing, stops } = bench;
  const { events, player } = machine;
  let frames = 0;

  /** Tells whether a stop was hit. */
  async function checkStops(): Promise<boolean> {
    if (runner.isPuttingIn) return false;
    const hit = await stops.check();
    if (!hit) return false;
    const { changed } = hit;
    const why =
      changed === undefined
        ? "At a breakpoint."
        : `The word at ${octal(changed)} has changed.`;
    showStop(bench, figures, why);
    return true;
  }

  async function afterFrame(): Promise<void> {
    if (panel.hidden) return;
    const hasStopped = !player.paused && (await checkStops());
    if (hasStopped || machine.ended.aborted) return;
    follower.followTape();
    if (player.paused || frames % FRAMES_A_FIGURE === 0) figures.show();
    frames++;
  }

  events.on("frame", afterFrame);
  events.on("changed", afterFrame);
  events.on("commanded", () => {
    if (!panel.hidden) void checkStops();
  });
  events.on("paused", (isPaused) => {
    if (panel.hidden) return;
    if (!isPaused) listing.stopPointing();
    figures.show();
  });
}
