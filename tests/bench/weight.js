// What an embed costs to download before its picture moves.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inRepo } from "../browser/museum.js";
import { report } from "./report.js";

export const BUDGETS = {
  mouse: 110_000,
  lander: 110_000,
  menace: 110_000,
  rhymes: 300_000,
};

/** For an embed or a room's page with everything: its drawing, its console, and all that “More” shows. */
export const WHOLE_BUDGETS = {
  mouse: 220_000,
  lander: 220_000,
  menace: 220_000,
  tx0: 220_000,
  pdp1: 220_000,
  agi: 220_000,
  rhymes: 400_000,
  speedrun: 220_000,
};

/** The misses that docs/performance.md states. The bench marks them, and the tests hold the rest. */
export const WHOLE_MISSES = { embed: ["speedrun"], page: ["agi", "speedrun"] };

export const WHOLE_PATHS = {
  embed: (name) => `embed/${name}/?distance=doorway`,
  page: (name) => `exhibits/${name}/`,
};

/** For a screen alone, in another's page. */
export const SCREEN_BUDGET = 90_000;
export const SCREENS = ["mouse", "lander", "menace"];

/** The two ways to write a screen alone. */
export const SCREEN_FORMS = {
  "with no console": (name) =>
    `<afterglow-exhibit name="${name}" console="none"></afterglow-exhibit>`,
  "as a figure": (name) =>
    `<afterglow-exhibit id="m" name="${name}" console="hidden"></afterglow-exhibit>
    <afterglow-part for="m" show="screen"></afterglow-part>`,
};

/** Scripts and modules with a budget of their own: the one that every page needs, and the interpreter. */
export const FILE_BUDGETS = [
  { paths: ["afterglow.js"], budget: 5000 },
  { paths: ["machines/agi.wasm", "machines/agi.js"], budget: 150_000 },
];

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

export function weighFiles(paths) {
  return paths.reduce(
    (sum, path) => sum + gzipped(readFileSync(inRepo(`dist/${path}`))),
    0,
  );
}

/** Runs in the page: notes when its second frame begins, which is the first that can have moved. */
function watchFrames() {
  const request = window.requestAnimationFrame;
  let frames = 0;
  window.moved = new Promise((resolve) => {
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (++frames === 2) resolve(performance.now());
        callback(time);
      });
  });
  // On a busy machine the element would give up waiting for that frame, and fetch the rest.
  const set = window.setTimeout;
  window.setTimeout = (callback, ms) =>
    set(callback, ms > 0 ? Math.max(ms, 60_000) : ms);
}

const WATCHING = { realTime: true, cold: true, before: watchFrames };

/** Every file that a page asks the museum for before its picture moves, each gzipped. */
async function weighPage(museum, page) {
  const urls = await page.evaluate(async () => {
    const moved = await window.moved;
    await document.querySelector("afterglow-exhibit").ready;
    const entries = ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type),
    );
    return entries
      .filter(({ startTime }) => startTime < moved)
      .map(({ name }) => name);
  });
  return weighAddresses(museum, page, urls);
}

async function weighAddresses(museum, page, urls) {
  const bodyAt = async (url) => (await page.request.get(url)).body();
  const files = await Promise.all(
    urls
      .filter((url) => url.startsWith(museum.base))
      .map(async (url) => ({
        path: url.slice(museum.base.length),
        bytes: gzipped(await bodyAt(url)),
      })),
  );
  return { files, total: files.reduce((sum, file) => sum + file.bytes, 0) };
}

/** The iframe's page, and all that it fetches. */
export async function weighEmbed(museum, name) {
  const page = await museum.newPage(WATCHING);
  await page.goto(`${museum.base}embed/${name}/`);
  return weighPage(museum, page);
}

/** Every file that a page has fetched, once it is at the doorway and has opened “More”. */
export async function weighWhole(museum, path) {
  const visit = await museum.visit(path, { newcomer: true, cold: true });
  await visit.more();
  // The lab opens after `ready`, and has all that it needs once its autopilot is under way.
  if (path.includes("speedrun"))
    await visit.page
      .getByText("The autopilot takes")
      .first()
      .waitFor({ state: "attached" });
  const urls = await visit.page.evaluate(async () => {
    await document.fonts.ready;
    return ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name }) => name);
  });
  return weighAddresses(museum, visit.page, [...new Set(urls)]);
}

/** All that this markup adds to a post. */
export async function weighMarkup(museum, markup) {
  const { page } = await museum.blog(markup, undefined, "", WATCHING);
  return weighPage(museum, page);
}

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function reportWeight(what, { files, total }, budget) {
  const figure = `${kilobytes(total)} of ${budget / 1000}`;
  report(`  ${what}`, figure, total <= budget);
  for (const { path, bytes } of files) report(`    ${path}`, kilobytes(bytes));
}

export async function benchWeight(museum) {
  console.log("\nEach embed before its first moving picture, gzipped");
  for (const [name, budget] of Object.entries(BUDGETS))
    reportWeight(name, await weighEmbed(museum, name), budget);
  for (const name of SCREENS) {
    for (const [form, markupOf] of Object.entries(SCREEN_FORMS)) {
      const weight = await weighMarkup(museum, markupOf(name));
      reportWeight(`${name}'s screen, ${form}`, weight, SCREEN_BUDGET);
    }
  }
  console.log("\nEach embed with everything, and its room's own page");
  for (const [name, budget] of Object.entries(WHOLE_BUDGETS)) {
    for (const [form, pathOf] of Object.entries(WHOLE_PATHS)) {
      const { total } = await weighWhole(museum, pathOf(name));
      reportWeight(`${name}'s ${form}`, { files: [], total }, budget);
    }
  }
  for (const { paths, budget } of FILE_BUDGETS) {
    const total = weighFiles(paths);
    report(
      `  ${paths.join(" and ")}`,
      `${kilobytes(total)} of ${budget / 1000}`,
      total <= budget,
    );
  }
}
