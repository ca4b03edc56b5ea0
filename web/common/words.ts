// Problems and numbers, in words for a visitor.

/** The core quotes with backticks, for a terminal. */
export function withQuotes(message: string): string {
  return message.replace(/`(.+?)`/g, "“$1”");
}

/** The core's messages are in lower case, to follow "error:" at a terminal. */
export function sentence(problem: unknown): string {
  const message = problem instanceof Error ? problem.message : String(problem);
  const words = withQuotes(message);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** Such as “3:07.4”. */
export function minutesAndSeconds(microseconds: number): string {
  const tenths = Math.floor(Math.max(0, microseconds) / 100_000);
  const minutes = Math.floor(tenths / 600);
  const seconds = (tenths % 600) / 10;
  return `${minutes}:${seconds.toFixed(1).padStart(4, "0")}`;
}

/** Such as “4,096”. `toLocaleString` gives the same, but its first call on a page takes a whole frame. */
export function withCommas(number: number): string {
  const text = `${Number(number.toFixed(3))}`;
  return text.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}
