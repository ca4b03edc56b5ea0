// What an embed costs to download.

import { gzipSync } from "node:zlib";
import { report } from "./report.js";

/** The AGI embed is the interpreter, with its whole page and a small game. */
export const BUDGETS = {
  mouse: 100_000,
  lander: 100_000,
  menace: 100_000,
  agi: 150_000,
  rhymes: 300_000,
};

/** Every file that the iframe's page fetches before it is running, each gzipped. */
export async function weighEmbed(museum, name) {
  const page = await museum.newPage();
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(`${museum.base}embed/${name}/`, { waitUntil: "networkidle" });
  await page.evaluate(() => document.querySelector("afterglow-exhibit").ready);
  // Chromium does not always keep the body of a response that a page has read as a stream.
  const bodyAt = async (url) => (await page.request.get(url)).body();
  const files = await Promise.all(
    responses.map(async (response) => ({
      path: response.url().slice(museum.base.length),
      bytes: gzipSync(await bodyAt(response.url()), { level: 9 }).length,
    })),
  );
  return { files, total: files.reduce((sum, file) => sum + file.bytes, 0) };
}

export async function benchWeight(museum) {
  console.log("\nEach embed, gzipped");
  const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  for (const [name, budget] of Object.entries(BUDGETS)) {
    const { files, total } = await weighEmbed(museum, name);
    report(
      `  ${name}`,
      `${kilobytes(total)} of ${budget / 1000}`,
      total <= budget,
    );
    for (const { path, bytes } of files)
      report(`    ${path}`, kilobytes(bytes));
  }
}
