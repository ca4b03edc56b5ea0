// Times, as people say them.

/** Such as “14:05” for today, and “3 Dec, 14:05” for another day. */
export function when(at: number): string {
  const date = new Date(at);
  const today = new Date();
  const time: Intl.DateTimeFormatOptions = {
    hour: "numeric",
    minute: "2-digit",
  };
  if (date.toDateString() === today.toDateString())
    return date.toLocaleTimeString([], time);
  const year =
    date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return date.toLocaleString([], {
    ...time,
    day: "numeric",
    month: "short",
    year,
  });
}
