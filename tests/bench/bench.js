// `cargo xtask bench [PART]...`: sizes and speeds against their goals. docs/performance.md has the method.

import { cpus } from "node:os";
import { openMuseum } from "../browser/museum.js";
import { benchArrival } from "./arrival.js";
import { benchFrames } from "./frames.js";
import { benchGrowth } from "./growth.js";
import { benchIdle } from "./idle.js";
import { benchMeetup } from "./meetup.js";
import { benchProcessors } from "./processors.js";
import { benchScrolling } from "./scrolling.js";
import { benchSeeking } from "./seeking.js";
import { benchSpeedrun } from "./speedrun.js";
import { benchWeight } from "./weight.js";

const PARTS = {
  processors: benchProcessors,
  frames: benchFrames,
  idle: benchIdle,
  scrolling: benchScrolling,
  weight: benchWeight,
  arrival: benchArrival,
  growth: benchGrowth,
  seeking: benchSeeking,
  speedrun: benchSpeedrun,
  meetup: benchMeetup,
};

const chosen =
  process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
const museum = await openMuseum({ paints: true });
console.log(`${cpus().length} x ${cpus()[0].model}`);
for (const part of chosen) await PARTS[part](museum);
await museum.close();
