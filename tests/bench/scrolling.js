// A post with thirty figures, each with a machine of its own, scrolled from top to bottom.

import { report } from "./report.js";

/** Each exhibit, with the part that its figure shows. */
const KINDS = [
  ["mouse", "screen"],
  ["lander", "screen"],
  ["menace", "screen"],
  ["lander", "lamps"],
  ["agi", "screen"],
  ["mouse", "memory"],
];
export const FIGURES = 30;
/** A brisk reader's, in pixels a second. */
const SCROLLING_SPEED = 900;
/** A frame that takes longer is seen as a jerk. */
const LONG_FRAME_MS = 50;

export const POST = `<main style="width: 480px; margin: auto">${Array.from(
  { length: FIGURES },
  (_, index) => {
    const [name, show] = KINDS[index % KINDS.length];
    return `<afterglow-exhibit id="m${index}" name="${name}" console="hidden"></afterglow-exhibit>
      <afterglow-part for="m${index}" show="${show}"></afterglow-part>
      <p style="height: 300px">Figure ${index + 1}.</p>`;
  },
).join("")}</main>`;

/** Runs in the page. Gives the gaps between frames, and how far the layout shifted. */
async function scrollThrough(speed) {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: "layout-shift" });
  const gaps = [];
  scrollTo(0, 0);
  let last = await new Promise(requestAnimationFrame);
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    scrollBy(0, Math.max(1, ((now - last) * speed) / 1000));
    last = now;
  }
  return { gaps, shift };
}

export async function benchScrolling(museum) {
  console.log(`\nScrolling past ${FIGURES} figures`);
  const { page } = await museum.blog(POST, undefined, "", { realTime: true });
  await page.locator("canvas").first().waitFor();
  for (const pass of ["as they load", "once loaded"]) {
    const { gaps, shift } = await page.evaluate(scrollThrough, SCROLLING_SPEED);
    gaps.sort((a, b) => a - b);
    const percentile = gaps[Math.floor(gaps.length * 0.95)];
    const long = gaps.filter((gap) => gap > LONG_FRAME_MS + 1).length;
    report(
      `  ${pass}: frames, 95th percentile`,
      `${percentile.toFixed(0)} ms of 20`,
      percentile <= 20,
    );
    report(
      `  ${pass}: frames over ${LONG_FRAME_MS} ms`,
      `${long} of ${gaps.length}; the longest ${gaps.at(-1).toFixed(0)} ms`,
      long <= gaps.length / 100,
    );
    report(
      `  ${pass}: layout shift`,
      `${shift.toFixed(3)} of 0.05`,
      shift <= 0.05,
    );
  }
}
