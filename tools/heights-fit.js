// From an element's height at each width, to the few steps that web/element/heights/steps.ts reads.

/** In hundredths of the width. The tallest screen is two and a half times its width. */
const STEEPEST = 260;

/** The longest step from `start` that is never too low, nor more than `slack` too high, at this slope. */
function stepAt(heights, narrowest, start, share, slacks) {
  let lowest = Infinity;
  let highest = -Infinity;
  let ceiling = Infinity;
  let end = start;
  for (; end < heights.length; end++) {
    const width = narrowest + end;
    const rest = heights[end] - (share * width) / 100;
    ceiling = Math.min(ceiling, rest + slacks[end]);
    if (Math.max(highest, rest) > ceiling) break;
    lowest = Math.min(lowest, rest);
    highest = Math.max(highest, rest);
  }
  return { end, share, pixels: highest, spread: highest - lowest };
}

/** A level step is the shortest to write, and is safe beyond the widths that were measured. */
function isBetter(step, best) {
  if (step.end !== best.end) return step.end > best.end;
  return best.share !== 0 && step.spread < best.spread;
}

/**
 * `heights` begin at the width `narrowest`, one to each pixel. `slack` gives how much too high a step
 * may be at a width, and its pixels are a multiple of `grain`.
 * A screen's steps are finer, and are marked unless it is taller than wide.
 */
export function fit(heights, narrowest, { slack, grain, isScreen = false }) {
  const tenths = isScreen ? 1 : 10 * Math.max(1, grain);
  const slacks = heights.map((_, index) => slack(narrowest + index));
  const steps = [];
  for (let start = 0; start < heights.length; ) {
    let best = stepAt(heights, narrowest, start, 0, slacks);
    for (let tenth = tenths; tenth <= 10 * STEEPEST; tenth += tenths) {
      const step = stepAt(heights, narrowest, start, tenth / 10, slacks);
      if (isBetter(step, best)) best = step;
    }
    const width = narrowest + start;
    // Layout works in sixty-fourths of a pixel, which must not cost a whole one.
    const pixels = grain * Math.ceil((best.pixels - 0.02) / grain) || 0;
    const words = [start === 0 ? 0 : width, pixels];
    const isCapped = isScreen && heights[start] <= width + 1;
    if (best.share !== 0 || isCapped) words.push(best.share);
    if (isCapped) words.push("*");
    steps.push(words.join(" "));
    start = best.end;
  }
  return steps.join(",");
}
