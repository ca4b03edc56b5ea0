// `cargo xtask stills`: photographs a story's figures into static/stories/NAME/stills/.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { inRepo, openMuseum } from "../tests/browser/museum.js";
import { openStory } from "../tests/browser/story.js";
import { photograph } from "./photograph.js";

/** About 200 to the inch, on a printed page. */
const WIDTH = 1296;
const QUALITY = 0.7;
/** On paper nothing can be pressed. */
const FOR_PRINT = `
  .story { background: #fff !important }
  afterglow-button { display: none }`;

const [name, ...wanted] = process.argv.slice(2);
const folder = inRepo(`static/stories/${name}/stills`);
if (wanted.length === 0) rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const museum = await openMuseum({ paints: true });
const story = await openStory(museum, name, {
  viewport: { width: 1280, height: 1400 },
  deviceScaleFactor: 1.5,
});

for (const id of wanted.length > 0 ? wanted : await story.ids()) {
  const figure = await story.figure(id);
  await figure.tick(1);
  await figure.carryOut(await figure.root.getAttribute("data-pose"));
  // Only now, since a pose may press a button.
  const forPrint = await story.page.addStyleTag({ content: FOR_PRINT });
  for (let turn = 0; turn < 3; turn++) {
    await figure.tick(0.2);
    // What is worked out in a worker, or fades in, takes real time.
    await story.page.waitForTimeout(300);
  }
  await figure.root.locator("button.pause").evaluateAll((buttons) => {
    for (const { style } of buttons) style.visibility = "hidden";
  });
  const live = figure.root.locator(".live");
  const still = await photograph(story.page, live, WIDTH, QUALITY);
  writeFileSync(`${folder}/${id}.webp`, still);
  await forPrint.evaluate((style) => style.remove());
}
await museum.close();
