// Long work is cut into tasks, so that the page can scroll and paint between them.

/** Work that can be cut gives the page a turn after so long. */
const WORK_MS = 8;

/** Settles in a task of its own. A timer would too, but in a hidden tab only after a second. */
export function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Takes all the steps, with turns for the page between them, unless `signal` is aborted first. */
export async function inTurns(
  steps: Iterator<unknown>,
  signal: AbortSignal,
): Promise<void> {
  let began = performance.now();
  while (!signal.aborted && !steps.next().done) {
    if (performance.now() - began < WORK_MS) continue;
    await nextTurn();
    began = performance.now();
  }
}
