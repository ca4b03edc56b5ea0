// Scrolls from top to bottom: a post with thirty figures; and on a slow processor, the hall and each story.

import { readdirSync } from "node:fs";
import { inRepo } from "../browser/museum.js";
import { report } from "./report.js";

/** Each exhibit, with the part that its figure shows. */
const KINDS = [
  ["mouse", "screen"],
  ["lander", "screen"],
  ["menace", "screen"],
  ["lander", "lamps"],
  ["agi", "screen"],
  ["mouse", "memory"],
];
export const FIGURES = 30;
/** A brisk reader's, in pixels a second. */
const SCROLLING_SPEED = 900;
/** A frame that takes longer is seen as a jerk. */
const LONG_FRAME_MS = 50;
/** The processor is made so many times slower. */
const THROTTLING = 4;
const MOST_SHIFT = 0.05;

export const POST = `<main style="width: 480px; margin: auto">${Array.from(
  { length: FIGURES },
  (_, index) => {
    const [name, show] = KINDS[index % KINDS.length];
    return `<afterglow-exhibit id="m${index}" name="${name}" console="hidden"></afterglow-exhibit>
      <afterglow-part for="m${index}" show="${show}"></afterglow-part>
      <p style="height: 300px">Figure ${index + 1}.</p>`;
  },
).join("")}</main>`;

/** Runs in the page. Gives the gaps between frames, and how far the layout shifted. */
async function scrollThrough(speed) {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: "layout-shift" });
  const gaps = [];
  scrollTo(0, 0);
  let last = await new Promise(requestAnimationFrame);
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    scrollBy(0, Math.max(1, ((now - last) * speed) / 1000));
    last = now;
  }
  return { gaps, shift };
}

/** Runs in the page, before its own scripts. Nobody can scroll until it has been painted. */
function watchFromFirstPaint() {
  const entries = [];
  const entryTypes = ["paint", "longtask", "layout-shift"];
  const observer = new PerformanceObserver((list) =>
    entries.push(...list.getEntries()),
  );
  observer.observe({ entryTypes });
  window.jerks = () => {
    entries.push(...observer.takeRecords());
    const all = (type) => entries.filter(({ entryType }) => entryType === type);
    const [paint] = all("paint");
    return {
      tasks: all("longtask")
        .filter(({ startTime }) => startTime >= paint.startTime)
        .map(({ duration }) => duration),
      shift: all("layout-shift").reduce((sum, { value }) => sum + value, 0),
    };
  };
}

/** Runs in the page. The hall is so short that its foot is reached before its machines are running. */
function finishLoading() {
  const begun = [...document.querySelectorAll("afterglow-exhibit")].filter(
    ({ shadowRoot }) => !shadowRoot.querySelector(".waiting"),
  );
  const previews = document.querySelectorAll(".preview > afterglow-exhibit");
  return Promise.all([...begun, ...previews].map(({ ready }) => ready));
}

function reportShift(what, shift) {
  report(
    `  ${what}: layout shift`,
    `${shift.toFixed(3)} of ${MOST_SHIFT}`,
    shift < MOST_SHIFT,
  );
}

async function benchThrottled(museum, what, path) {
  const page = await museum.newPage({
    realTime: true,
    newcomer: true,
    before: watchFromFirstPaint,
  });
  const debugging = await page.context().newCDPSession(page);
  await debugging.send("Emulation.setCPUThrottlingRate", { rate: THROTTLING });
  await page.goto(museum.base + path, { waitUntil: "domcontentloaded" });
  await page.evaluate(scrollThrough, SCROLLING_SPEED);
  await page.evaluate(finishLoading);
  const { tasks, shift } = await page.evaluate(() => window.jerks());
  const longest = `; the longest ${Math.max(...tasks).toFixed(0)} ms`;
  report(
    `  ${what}: tasks over 50 ms`,
    tasks.length > 0 ? tasks.length + longest : "none",
    tasks.length === 0,
  );
  reportShift(what, shift);
}

async function benchPost(museum) {
  console.log(`\nScrolling past ${FIGURES} figures`);
  const { page } = await museum.blog(POST, undefined, "", { realTime: true });
  await page.locator("canvas").first().waitFor();
  for (const pass of ["as they load", "once loaded"]) {
    const { gaps, shift } = await page.evaluate(scrollThrough, SCROLLING_SPEED);
    gaps.sort((a, b) => a - b);
    const percentile = gaps[Math.floor(gaps.length * 0.95)];
    const long = gaps.filter((gap) => gap > LONG_FRAME_MS + 1).length;
    report(
      `  ${pass}: frames, 95th percentile`,
      `${percentile.toFixed(0)} ms of 20`,
      percentile <= 20,
    );
    report(
      `  ${pass}: frames over ${LONG_FRAME_MS} ms`,
      `${long} of ${gaps.length}; the longest ${gaps.at(-1).toFixed(0)} ms`,
      long <= gaps.length / 100,
    );
    reportShift(pass, shift);
  }
}

export async function benchScrolling(museum) {
  await benchPost(museum);
  console.log(
    `\nScrolling from a cold load, with the processor ${THROTTLING} times slower`,
  );
  await benchThrottled(museum, "the hall", "");
  const stories = readdirSync(inRepo("static/stories"), {
    withFileTypes: true,
  });
  for (const { name } of stories.filter((each) => each.isDirectory()))
    await benchThrottled(museum, `the story ${name}`, `stories/${name}/`);
}
