// Moves a screen that stands alone in a page, while its whole machine is on the way. See web/glimpse.

import type { Glimpse } from "#glimpse";

/** As for the whole machine: after a longer gap it loses time, rather than race to catch up. */
const LONGEST_FRAME_MS = 100;
/** A page that is hidden gets no frames, so the rest waits only so long for them. */
const FIRST_PICTURE_MS = 100;

/** Where the scope's glass will be, inside its housing. */
const PLACING = `display: block; box-sizing: border-box; width: 100%; height: min(var(--tall), var(--tallest));
  padding: clamp(6px, 1.3cqw, 18px); object-fit: contain`;

/**
 * Shows it in `desk` at `speed` times real speed, and settles once it has moved. Gives a function
 * that ends it, and tells for how many emulated seconds it ran.
 */
export async function show(
  glimpse: Glimpse,
  desk: HTMLElement,
  speed: number,
  exhibit: { paused: boolean },
): Promise<() => number> {
  const canvas = document.createElement("canvas");
  canvas.ariaHidden = "true";
  canvas.style.cssText = PLACING;
  desk.replaceChildren(canvas);
  const side = Math.min(canvas.clientWidth, canvas.clientHeight);
  canvas.width = glimpse.resize(Math.round(side * devicePixelRatio));
  canvas.height = canvas.width;
  const context = canvas.getContext("2d");

  let request = 0;
  let lastMs: number | undefined;
  await new Promise((hasMoved) => {
    function draw(nowMs: number): void {
      request = requestAnimationFrame(draw);
      const gapMs = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS);
      const microseconds = exhibit.paused ? 0 : gapMs * 1000 * speed;
      context?.putImageData(glimpse.pass(microseconds), 0, 0);
      if (lastMs !== undefined) setTimeout(hasMoved);
      lastMs = nowMs;
    }

    request = requestAnimationFrame(draw);
    setTimeout(hasMoved, FIRST_PICTURE_MS);
  });

  return () => {
    cancelAnimationFrame(request);
    canvas.remove();
    const seconds = glimpse.elapsed() / 1_000_000;
    glimpse.free();
    return seconds;
  };
}
