// For a part that must go over the machine's past before it can show the present.

import { isAway } from "../../element/events.ts";
import type { Machine } from "../../element/machine.ts";

/** Whether it is neither off screen nor in a shut drawer. */
export function isSeen(root: Element): boolean {
  return !isAway(root) && !root.closest("details:not([open])");
}

/**
 * Gives a function to call whenever the machine may have changed. It repeats `work`, with turns for
 * the page between, until that says that it is done. It breaks off while `root` cannot be seen.
 */
export function catchingUp(
  root: HTMLElement,
  { ended }: Machine,
  work: () => boolean,
): () => void {
  let isWaiting = false;

  function goOn(): void {
    isWaiting = false;
    if (ended.aborted || !isSeen(root)) return;
    isWaiting = !work();
    root.ariaBusy = isWaiting ? "true" : null;
    if (isWaiting) setTimeout(goOn);
  }

  return () => {
    if (!isWaiting) goOn();
  };
}
