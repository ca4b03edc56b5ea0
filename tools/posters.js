// `cargo xtask posters`: photographs each exhibit into static/exhibits/, and makes the app's icon.

import { readdirSync, writeFileSync } from "node:fs";
import { inRepo, openMuseum } from "../tests/browser/museum.js";

/** The poster only fills the wait for the machine, and counts towards an embed's weight. */
const POSTER_WIDTH = 160;

const museum = await openMuseum();
const named = process.argv.slice(2);
for (const name of named.length
  ? named
  : readdirSync(inRepo("static/exhibits"))) {
  const visit = await museum.visit(`exhibits/${name}/`, {
    viewport: { width: 1200, height: 630 },
  });
  if (name === "speedrun") await visit.sees("The autopilot takes");
  await visit.tick(1.7);
  await visit.page.waitForTimeout(1500);
  await visit.page.addStyleTag({
    content: ".masthead button { display: none }",
  });
  await visit.page.screenshot({
    path: inRepo(`static/exhibits/${name}/card.jpg`),
    quality: 70,
  });
  const poster = await visit.canvas.evaluate((screen, width) => {
    const height = (width * screen.clientHeight) / screen.clientWidth;
    const context = Object.assign(document.createElement("canvas"), {
      width,
      height,
    }).getContext("2d");
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(screen, 0, 0, width, height);
    return context.canvas.toDataURL("image/webp", 0.2).split(",")[1];
  }, POSTER_WIDTH);
  writeFileSync(
    inRepo(`static/exhibits/${name}/poster.webp`),
    Buffer.from(poster, "base64"),
  );
}
const page = await museum.newPage({ viewport: { width: 512, height: 512 } });
await page.goto(`${museum.base}icon.svg`);
await page.screenshot({
  path: inRepo("static/icon.png"),
  omitBackground: true,
});
await museum.close();
