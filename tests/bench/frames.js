// What one frame costs with the scope at 1,024 x 1,024, beside merely copying that canvas.

import { report } from "./report.js";

const FRAME_MS = 1000 / 60;

/** Runs in the page: milliseconds for each frame and each copy, and the points plotted a second. */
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
  const points = async () =>
    (await canvas.getRootNode().host.command("points")).split("\n").length;
  await time(120, () => window.tick(1 / 60));
  await points();
  const frames = await time(600, () => window.tick(1 / 60));
  const rate = (await points()) / 10;
  const image = new ImageData(canvas.width, canvas.height);
  return {
    frames,
    rate,
    copies: await time(100, () => context.putImageData(image, 0, 0)),
  };
}

const FLIGHT = { name: "lander", commands: ["deposit pad 1"] };
const KALEIDOSCOPE = { name: "pdp1", commands: ["run 5"] };
const REDRAWN = {
  MOUSE: { speed: 3 },
  "MOUSE at 20 times": { speed: 20 },
  "Lunar Lander": FLIGHT,
  "Lunar Lander at 2 times": { ...FLIGHT, speed: 2 },
};
const ALL_FADING = {
  "MOUSE flickering": { flicker: true },
  Kaleidoscope: KALEIDOSCOPE,
  "Kaleidoscope at 2 times": { ...KALEIDOSCOPE, speed: 2 },
};

async function frameCost(museum, what, settings, budget) {
  const {
    name = "mouse",
    speed = 1,
    flicker = false,
    commands = [],
  } = settings;
  const visit = await museum.visit(`exhibits/${name}/`, {
    viewport: { width: 2000, height: 1400 },
  });
  await visit.canvas.evaluate((canvas) => {
    canvas.style.width = "1024px";
    return new Promise((resolve) =>
      new ResizeObserver(resolve).observe(canvas),
    );
  });
  await visit.page.locator("[name=speed]").fill(String(speed));
  await visit.page.getByLabel("Authentic flicker").setChecked(flicker);
  for (const line of commands) await visit.command(line);
  const { frames, copies, rate } = await visit.canvas.evaluate(timeFrames);
  const [mean, copy] = [frames, copies].map(
    (all) => all.reduce((sum, ms) => sum + ms) / all.length,
  );
  const slow = frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)];
  const percent = (ms) => `${((100 * ms) / FRAME_MS).toFixed(1)}%`;
  report(
    `  ${what}, ${rate.toFixed(0)} points/s`,
    `${percent(mean)} (95th percentile ${percent(slow)}), ${(mean / copy).toFixed(1)} canvas copies`,
    mean <= budget * FRAME_MS,
  );
}

export async function benchFrames(museum) {
  for (const [heading, cases, budget] of [
    ["Emulating and drawing a picture that is redrawn", REDRAWN, 0.1],
    ["The same where every point is fading", ALL_FADING, 0.25],
  ]) {
    console.log(`\n${heading}, against ${100 * budget}% of a 60 Hz frame`);
    for (const [what, settings] of Object.entries(cases))
      await frameCost(museum, what, settings, budget);
  }
}
