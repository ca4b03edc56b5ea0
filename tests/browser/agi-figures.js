// A post with figures of an AGI exhibit.

import assert from "node:assert/strict";
import { eventually } from "./museum.js";

/** Takes the rhyme game from its title to its first room. */
export const TO_COTTAGE = "key enter; run 1; key enter; run 1";

/** `part` is a name, and then any attributes. */
export const figureOf = (part) =>
  `<afterglow-part for="game" show=${part}></afterglow-part>`;

/** Waits until so many figures have their parts. */
export function figuresArrive({ page }, count) {
  const arrived = page.locator("afterglow-part .figure > [data-part]");
  return eventually(async () => assert.equal(await arrived.count(), count));
}

/** All the parts are in view, unless `more` pushes them out of it. */
export async function showParts(museum, name, parts, options = {}) {
  const { script = "", autoplay = true, moment, more = "" } = options;
  const exhibit = `<afterglow-exhibit id="game" name="${name}" console="${options.console ?? "hidden"}"
    script="${script}" ${autoplay ? "" : 'autoplay="false"'} ${moment ? `moment="${moment}"` : ""}></afterglow-exhibit>`;
  const visit = await museum.figures(
    `<html lang="en"><title>A post</title><main>${parts.map(figureOf).join("")}${more}${exhibit}</main>`,
    (page) =>
      page.setViewportSize({ width: options.width ?? 700, height: 5000 }),
  );
  await figuresArrive(visit, parts.length);
  await visit.tick(0.05);
  return visit;
}
