// What axe finds wrong with a page.

import { readFileSync } from "node:fs";
import { inRepo } from "./museum.js";

const SCRIPT = readFileSync(inRepo("node_modules/axe-core/axe.min.js"), "utf8");

export const WCAG_ONLY = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"],
};

export async function addAxe(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(SCRIPT);
}

/** Runs in the page. Half way through the walk up to a machine, its switches are still too small. */
function standStill() {
  const LONGEST_MS = 2000;
  const exhibits = [...document.querySelectorAll("afterglow-exhibit")];
  const moves = exhibits
    .flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? [])
    .filter(({ playState }) => playState === "running")
    .filter(({ effect }) => effect.getComputedTiming().endTime <= LONGEST_MS);
  return Promise.allSettled(moves.map(({ finished }) => finished)).then(
    () => {},
  );
}

/** Runs in the page. Describing what passed would take axe as long again. */
async function violationsOf({ within = document, ...options }) {
  const { violations } = await window.axe.run(within, {
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
    ...options,
  });
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`,
  );
}

/** `options` are axe's own, and `within`, a selector. */
export async function axe(page, what = "", options = {}) {
  await addAxe(page);
  await page.evaluate(standStill);
  const violations = await page.evaluate(violationsOf, options);
  return violations.map((violation) => `${what} ${violation}`);
}
