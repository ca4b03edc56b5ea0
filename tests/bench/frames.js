// What one frame costs with the scope at 1,024 x 1,024, beside merely copying that canvas.

import { report } from "./report.js";

const FRAME_MS = 1000 / 60;
const SCOPE_PIXELS = 1024;
const FIGURE_PIXELS = 300;
const VIEWPORT = { width: 2000, height: 1400 };

/** The goals: as a share of a frame; in canvas copies; and as a share of the big scope's cost. */
const REDRAWN_SHARE = 0.1;
const ROOM_COPIES = 2;
const FADING_COPIES = 2.5;
const FIGURE_SHARE = 0.1;

/** Runs in the page: milliseconds for each frame and each copy, and the points plotted a second. */
async function timeFrames(canvas, { withLayout, copiedPixels }) {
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
  const frame = () => {
    window.tick(1 / 60);
    // To answer, the browser must bring the style and layout up to date.
    if (withLayout) canvas.getBoundingClientRect();
  };
  const points = async () =>
    (await canvas.getRootNode().host.command("points")).split("\n").length;
  await time(120, frame);
  await points();
  const frames = await time(600, frame);
  const rate = (await points()) / 10;

  // The yardstick is a canvas of the usual kind, in the scope's place.
  const plain = canvas.cloneNode();
  plain.width = copiedPixels;
  plain.height = copiedPixels;
  const { width } = canvas;
  canvas.replaceWith(plain);
  const context = plain.getContext("2d");
  const image = new ImageData(copiedPixels, copiedPixels);
  const copy = () => context.putImageData(image, 0, 0);
  await time(10, copy);
  return { width, frames, rate, copies: await time(100, copy) };
}

const meanOf = (times) => times.reduce((sum, ms) => sum + ms) / times.length;
const percent = (ms) => `${((100 * ms) / FRAME_MS).toFixed(1)}%`;

/** With `pixels`, the scope is first made so wide. */
async function measure(visit, { pixels, commands = [], withLayout = false }) {
  if (pixels) {
    await visit.canvas.evaluate((canvas, pixels) => {
      canvas.parentElement.style.width = `${pixels}px`;
      return new Promise((resolve) =>
        new ResizeObserver(resolve).observe(canvas),
      );
    }, pixels);
  }
  for (const line of commands) await visit.command(line);
  const { width, frames, rate, copies } = await visit.canvas.evaluate(
    timeFrames,
    { withLayout, copiedPixels: SCOPE_PIXELS },
  );
  if (pixels && width !== pixels)
    throw new Error(`the scope was ${width} pixels wide, and not ${pixels}`);
  const mean = meanOf(frames);
  const slow = frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)];
  return { mean, slow, rate, copies: mean / meanOf(copies) };
}

async function roomCost(museum, settings) {
  const { name = "mouse", speed, flicker, overlay, isAtDoorway } = settings;
  const visit = await museum.visit(`exhibits/${name}/`, {
    viewport: VIEWPORT,
    newcomer: isAtDoorway,
  });
  const { page } = visit;
  if (speed) await page.locator("[name=speed]").fill(String(speed));
  if (flicker) await page.getByLabel("Authentic flicker").check();
  if (overlay) {
    await page.getByLabel(overlay).check();
    await page.locator("[data-overlays] svg").first().waitFor();
  }
  await page.locator(".lamp:visible").first().waitFor();
  const pixels = isAtDoorway ? undefined : SCOPE_PIXELS;
  return measure(visit, { ...settings, pixels });
}

async function figureCost(museum, { name, flicker, commands }, pixels) {
  const visit = await museum.figures(
    `<afterglow-exhibit name="${name}" console="none" ${flicker ? "flicker" : ""}></afterglow-exhibit>`,
    undefined,
    "",
    { viewport: VIEWPORT },
  );
  return (await measure(visit, { pixels, commands })).mean;
}

const FLIGHT = { name: "lander", commands: ["deposit pad 1"] };
const KALEIDOSCOPE = { name: "pdp1", commands: ["run 5"] };
const MARKS = { overlay: "Show his memory", withLayout: true };

const GROUPS = [
  {
    heading: `Emulating and drawing a picture that is redrawn, against ${100 * REDRAWN_SHARE}% of a 60 Hz frame`,
    isMet: ({ mean }) => mean <= REDRAWN_SHARE * FRAME_MS,
    cases: {
      MOUSE: {},
      "MOUSE at 20 times": { speed: 20 },
      "Lunar Lander": FLIGHT,
      "Lunar Lander at 2 times": { ...FLIGHT, speed: 2 },
    },
  },
  {
    heading: `The same with an overlay, and with style and layout, against ${ROOM_COPIES} canvas copies`,
    isMet: ({ copies }) => copies <= ROOM_COPIES,
    cases: {
      "MOUSE up close": MARKS,
      "MOUSE from the doorway": { ...MARKS, isAtDoorway: true },
    },
  },
  {
    heading: `Emulating and drawing where every point is fading, against ${FADING_COPIES} canvas copies`,
    isMet: ({ copies }) => copies <= FADING_COPIES,
    cases: {
      "MOUSE flickering": { speed: 1, flicker: true },
      Kaleidoscope: KALEIDOSCOPE,
      "Kaleidoscope at 2 times": { ...KALEIDOSCOPE, speed: 2 },
    },
  },
];

const FIGURES = {
  "MOUSE flickering": { name: "mouse", flicker: true },
  Kaleidoscope: KALEIDOSCOPE,
};

export async function benchFrames(museum) {
  for (const { heading, isMet, cases } of GROUPS) {
    console.log(`\n${heading}`);
    for (const [what, settings] of Object.entries(cases)) {
      const cost = await roomCost(museum, settings);
      report(
        `  ${what}, ${cost.rate.toFixed(0)} points/s`,
        `${percent(cost.mean)} (95th percentile ${percent(cost.slow)}), ${cost.copies.toFixed(1)} canvas copies`,
        isMet(cost),
      );
    }
  }

  console.log(
    `\nA screen alone at ${FIGURE_PIXELS} pixels, over the same at ${SCOPE_PIXELS}, against ${FIGURE_SHARE}`,
  );
  for (const [what, settings] of Object.entries(FIGURES)) {
    const small = await figureCost(museum, settings, FIGURE_PIXELS);
    const big = await figureCost(museum, settings, SCOPE_PIXELS);
    report(
      `  ${what}`,
      `${(small / big).toFixed(2)} (${percent(small)} of a frame, over ${percent(big)})`,
      small <= FIGURE_SHARE * big,
    );
  }
}
