// Which old versions of a line of work stay. docs/keeping.md states the rule.

import type { Version } from "./work.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MONTH = 30 * DAY;

const NEWEST = 5;
const LANDMARKS = 50;
/** Of versions up to an age, the last in each period stays. */
const AGES = [
  { upTo: 15 * MINUTE, period: MINUTE },
  { upTo: DAY, period: HOUR },
  { upTo: MONTH, period: DAY },
  { upTo: Infinity, period: MONTH },
];

function periodAt(age: number): number {
  return AGES.find(({ upTo }) => age <= upTo)?.period ?? MONTH;
}

/** Ages count from the newest version, so a line that is left alone loses nothing. */
export function thin(versions: Version[]): Version[] {
  const newestAt = versions.at(-1)?.at ?? 0;
  const lastOfPeriod = new Map<string, Version>();
  for (const version of versions) {
    const period = periodAt(newestAt - version.at);
    lastOfPeriod.set(`${period} ${Math.floor(version.at / period)}`, version);
  }
  const staying = new Set([
    ...versions.slice(-NEWEST),
    ...versions.filter(({ isLandmark }) => isLandmark).slice(-LANDMARKS),
    ...lastOfPeriod.values(),
  ]);
  return versions.filter((version) => staying.has(version));
}
