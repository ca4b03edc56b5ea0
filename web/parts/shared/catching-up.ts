// For a part that must go over the machine's past before it can show the present.

import { isHidden } from "../../element/events.ts";
import type { Machine } from "../../element/machine.ts";

/** Whether it is neither off screen nor in a shut drawer. */
function isSeen(root: Element): boolean {
  return !isHidden(root);
}

/** Calls `begin` once `root` can be seen, so that nothing is fetched sooner. Return it from `connect`. */
export async function onceSeen(
  root: HTMLElement,
  { events, report }: Machine,
  begin: () => Promise<void>,
): Promise<void> {
  if (isSeen(root)) return begin();
  let hasBegun = false;
  function attempt(): void {
    hasBegun = true;
    begin().catch((problem: unknown) => report(problem, attempt));
  }
  events.draw(root, () => {
    if (!hasBegun && isSeen(root)) attempt();
  });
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
