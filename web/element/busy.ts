// Says that an exhibit is opening something, to the pointer and to a screen reader.

import type { Machine } from "./machine.ts";

/** How many things each element is opening. */
const counts = new WeakMap<HTMLElement, number>();

function count(element: HTMLElement, change: number): void {
  const total = (counts.get(element) ?? 0) + change;
  counts.set(element, total);
  element.ariaBusy = total > 0 ? "true" : null;
}

export async function whileBusy<Result>(
  { exhibit }: Machine,
  work: () => Promise<Result>,
): Promise<Result> {
  count(exhibit.element, 1);
  try {
    return await work();
  } finally {
    count(exhibit.element, -1);
  }
}
