// What an embed costs to download.

import { gzipSync } from "node:zlib";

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
  const files = await Promise.all(
    responses.map(async (response) => ({
      path: response.url().slice(museum.base.length),
      bytes: gzipSync(await response.body(), { level: 9 }).length,
    })),
  );
  return { files, total: files.reduce((sum, file) => sum + file.bytes, 0) };
}
