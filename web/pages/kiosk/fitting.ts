// Draws a console smaller, where it would otherwise run on under the placard.

import { all, one } from "../../common/dom.ts";
import { areSideBySide, boxOf } from "../../element/view.ts";

/** In the order that they are tried. */
const SIZES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];
/** In pixels, as WCAG 2.2 asks. */
const LEAST_TARGET = 24;

function countSmallControls(console: HTMLElement): number {
  return all(console, "button")
    .map(boxOf)
    .filter(({ width, height }) => Math.min(width, height) < LEAST_TARGET)
    .length;
}

/** A console is laid out anew at each size, so only a trial tells its height. */
function fit(floor: HTMLElement, placard: HTMLElement): void {
  const exhibit = floor.querySelector("afterglow-exhibit")?.shadowRoot;
  const console = exhibit?.querySelector<HTMLElement>(".room .console");
  const screen = exhibit?.querySelector(".room [part~=screen]");
  if (!console || !screen) return;
  console.style.zoom = "";
  // One that shares the screen's column is laid out with it, and its look must fit the two.
  if (!areSideBySide(console, screen)) return;
  const limit = innerHeight - placard.offsetHeight;
  const small = countSmallControls(console);
  for (const size of SIZES) {
    console.style.zoom = `${size}`;
    if (countSmallControls(console) > small) break;
    if (scrollY + boxOf(console).bottom <= limit) return;
  }
  // The page must be scrolled to it in any case.
  console.style.zoom = "";
}

export function keepConsolesInView(root: HTMLElement): void {
  const [floor, placard] = [one(root, ".floor"), one(root, ".placard")];
  // An observer must not resize what it observes, so it only sets a timer.
  const fitSoon = (): void => void setTimeout(() => fit(floor, placard));
  const sizer = new ResizeObserver(fitSoon);
  for (const each of [floor, placard]) sizer.observe(each);
  addEventListener("resize", fitSoon);
}
