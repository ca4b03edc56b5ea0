// Problems and numbers, in words for a visitor.

/** The core's messages are in lower case, to follow "error:" at a terminal. */
export function sentence(problem: unknown): string {
  const message = problem instanceof Error ? problem.message : String(problem);
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/** Such as “3:07.4”. */
export function minutesAndSeconds(microseconds: number): string {
  const tenths = Math.floor(Math.max(0, microseconds) / 100_000);
  const minutes = Math.floor(tenths / 600);
  const seconds = (tenths % 600) / 10;
  return `${minutes}:${seconds.toFixed(1).padStart(4, "0")}`;
}
