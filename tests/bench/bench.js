// `cargo xtask bench`: sizes and speeds against their budgets. docs/performance.md has the method.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { inRepo, openMuseum } from "../browser/museum.js";
import { report } from "./report.js";
import { benchSeeking } from "./seeking.js";
import { benchSpeedrun } from "./speedrun.js";
import { BUDGETS, weighEmbed } from "./weight.js";

const FRAME_MS = 1000 / 60;
const FRAME_BUDGET = 0.25;

const museum = await openMuseum();

/** Runs in the page: milliseconds for each frame, and for merely copying the canvas. */
async function timeFrames(canvas) {
  const context = canvas.getContext("2d");
  const time = async (count, work) => {
    const times = [];
    while (times.length < count) {
      const began = performance.now();
      work();
      times.push(performance.now() - began);
      // Let the browser paint, as it would between real frames.
      await new Promise((resolve) => setTimeout(resolve));
    }
    return times;
  };
  await time(120, () => window.tick(1 / 60));
  const frames = await time(600, () => window.tick(1 / 60));
  const image = new ImageData(canvas.width, canvas.height);
  const copies = await time(100, () => context.putImageData(image, 0, 0));
  return { frames, copy: copies.reduce((sum, ms) => sum + ms) / copies.length, size: canvas.width };
}

async function frameCost(
  what,
  { name = "mouse", speed = 1, flicker = false, budget = FRAME_BUDGET, commands = [] },
) {
  const visit = await museum.visit(`exhibits/${name}/`, {
    viewport: { width: 2000, height: 1400 },
  });
  await visit.canvas.evaluate((canvas) => {
    canvas.style.width = "1024px";
    return new Promise((resolve) => new ResizeObserver(resolve).observe(canvas));
  });
  await visit.page.getByRole("slider").fill(String(speed));
  await visit.page.getByLabel("Authentic flicker").setChecked(flicker);
  for (const line of commands) await visit.command(line);
  const { frames, copy, size } = await visit.canvas.evaluate(timeFrames);
  const mean = frames.reduce((sum, ms) => sum + ms) / frames.length;
  const slow = frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)];
  const percent = (ms) => `${((100 * ms) / FRAME_MS).toFixed(1)}%`;
  report(
    `${what}, ${size} x ${size}`,
    `${percent(mean)} of a 60 Hz frame (95th percentile ${percent(slow)}), ${(mean / copy).toFixed(1)} canvas copies`,
    mean <= budget * FRAME_MS,
  );
}

console.log(`${cpus().length} x ${cpus()[0].model}\n`);
for (const [name, budget] of Object.entries(BUDGETS)) {
  const { files, total } = await weighEmbed(museum, name);
  report(
    `The ${name} embed, gzipped`,
    `${(total / 1000).toFixed(1)} kB of ${budget / 1000}`,
    total <= budget,
  );
  for (const { path, bytes } of files) report(`  ${path}`, `${(bytes / 1000).toFixed(1)} kB`, true);
}

console.log(`\nEmulating and drawing, against a budget of ${100 * FRAME_BUDGET}%`);
await frameCost("MOUSE as it opens", { speed: 3 });
await frameCost("MOUSE at 20 times", { speed: 20 });
await frameCost("MOUSE flickering", { flicker: true });
await frameCost("Lunar Lander in flight", { name: "lander", commands: ["deposit pad 1"] });
await frameCost("Kaleidoscope", { name: "pdp1", commands: ["run 5"] });

console.log("\nEvery dot changing in every frame, against the whole frame");
await frameCost("MOUSE flickering at 20 times", { speed: 20, flicker: true, budget: 1 });

/** Emulated seconds for each real one, of the whole command. */
function agiSpeed(game) {
  const [seconds, began] = [20_000, performance.now()];
  execFileSync(
    inRepo("target/release/afterglow"),
    ["agi", "run", inRepo(`dist/tapes/${game}`), "--seconds", seconds],
    { stdio: "ignore" },
  );
  const times = Math.round((1000 * seconds) / (performance.now() - began));
  report(`  ${game}`, `${times} times real time`, times >= 1000);
}

console.log("\nAGI without a window, against a goal of 1,000 times real time");
agiSpeed("lighthouse.zip");
agiSpeed("rhymes.zip");

await benchSeeking(museum);
await benchSpeedrun(museum);
await museum.close();
