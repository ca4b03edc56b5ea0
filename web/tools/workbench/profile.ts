// Where the program's time goes: in words, by label, beside each line, and on a map of memory.

import type { Profile, TimeSpent } from "#workbench";
import { one, setText } from "../../common/dom.ts";
import { withCommas } from "../../common/words.ts";
import { labelBefore, sumBy } from "./assembly.ts";
import type { Bench } from "./bench.ts";
import { addRow, emptied } from "./tables.ts";

/** In microseconds. */
const SECOND = 1e6;
/** The map has a pixel for each word, up to so many. */
const MOST_WORDS = 8192;
const MAP_WIDTH = 64;
const FREE_COLOUR = "#000";
const IDLE_COLOUR = "#3c6478";

/** The words that a program might use. */
interface Memory {
  size: number;
  /** The addresses that were assembled, or have run. */
  taken: Set<number>;
}

function summary(
  { total, frame, flashes }: Profile,
  { size, taken }: Memory,
): string {
  const rate = frame
    ? `${(SECOND / frame).toFixed(1)} frames a second, of ${withCommas(frame)} µs. Times are for one frame`
    : "No point is lit twice, so there is no frame. Times are for one second";
  const span = `averaged over the last ${(total / SECOND).toFixed(1)} s, in which it lit ${withCommas(flashes)} points`;
  const room = `${withCommas(size - taken.size)} of ${withCommas(size)} words are left, counting as taken those that were assembled or have run`;
  return `${rate}, ${span}. ${room}.`;
}

function showLabels(
  { panel, listing }: Bench,
  times: TimeSpent[],
  period: number,
): void {
  const sums = sumBy(times, (address) =>
    labelBefore(listing.program.labels, address),
  );
  const busiestFirst = [...sums].sort(([, a], [, b]) => b - a);
  const body = emptied(panel, ".labels");
  for (const [label, time] of busiestFirst) {
    addRow(body, [
      label,
      Math.round(time),
      `${((100 * time) / period).toFixed(1)}%`,
    ]);
  }
}

/** From orange to pale yellow, as `share` of the busiest word's time goes from 0 to 1. */
function heatColour(share: number): string {
  const heat = Math.sqrt(share);
  return `hsl(${20 + 40 * heat} 100% ${45 + 45 * heat}%)`;
}

function showMap(
  canvas: HTMLCanvasElement,
  times: TimeSpent[],
  { size, taken }: Memory,
): void {
  canvas.width = MAP_WIDTH;
  canvas.height = size / MAP_WIDTH;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const paint = (address: number, colour: string): void => {
    context.fillStyle = colour;
    context.fillRect(
      address % MAP_WIDTH,
      Math.floor(address / MAP_WIDTH),
      1,
      1,
    );
  };
  context.fillStyle = FREE_COLOUR;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const address of taken) paint(address, IDLE_COLOUR);
  const most = Math.max(...times.map(({ time }) => time));
  for (const { address, time } of times) {
    if (time > 0) paint(address, heatColour(time / most));
  }
}

/** Profiles the last moments. Times are for one frame; or for a second, if there are no frames. */
export function showProfile(bench: Bench): void {
  const { panel, stops, listing } = bench;
  const profile = stops.profile();
  const period = profile.frame ?? SECOND;
  const times = profile.times.map(({ address, time }) => ({
    address,
    time: (time * period) / (profile.total || 1),
  }));
  const memory = {
    size: Math.min(MOST_WORDS, stops.look().memory.length),
    taken: new Set(
      [...listing.program.running.words, ...times].map(
        ({ address }) => address,
      ),
    ),
  };

  setText(one(panel, ".rate"), summary(profile, memory));
  showLabels(bench, times, period);
  showMap(one(panel, ".core"), times, memory);
  listing.showTimes(times);
  one<HTMLDetailsElement>(panel, ".profile").open = true;
}
