// Helpers for tests of a page that holds one of the museum's iframes.

import { eventually } from "./museum.js";

/** The page's iframe, once its exhibit is ready and it has measured itself. */
export async function frameIn({ page }) {
  const iframe = await page.locator("iframe").elementHandle();
  const frame = await iframe.contentFrame();
  await frame
    .locator("html[style*=screen-height]")
    .waitFor({ state: "attached" });
  return frame;
}

/** The frame's own height, and that of its page. */
export function heightsOf(frame) {
  return frame.evaluate(() => ({
    given: innerHeight,
    needed: Math.ceil(document.documentElement.getBoundingClientRect().height),
  }));
}

/** Waits until all of an element is inside its frame, which has not been scrolled. */
export function isInView(locator) {
  return eventually(async () => {
    const [top, bottom, limit] = await locator.evaluate((element) => {
      const box = element.getBoundingClientRect();
      return [box.top + scrollY, box.bottom + scrollY, innerHeight];
    });
    if (top < 0 || bottom > limit || bottom === top)
      throw new Error(`${locator} is from ${top} to ${bottom}, in ${limit}`);
  });
}
