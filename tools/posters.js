// `cargo xtask posters`: photographs each exhibit into static/exhibits/, and then the hall and the app's icon.

import {
  copyFileSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { inRepo, openMuseum } from "../tests/browser/museum.js";
import { photograph } from "./photograph.js";

/** The poster only fills an embed's wait for its machine, and counts towards its weight. */
const POSTER_WIDTH = 160;
/** Twice the most that the hall gives a still, in a window of 1920 by 1080. */
const STILL = { width: 1200, height: 1000 };
/** A link's preview. */
const CARD = { width: 1200, height: 630 };
/** Long enough for each program to be under way. */
const SECONDS = 4;

const museum = await openMuseum({ paints: true });

function describe(name) {
  const read = (file) =>
    JSON.parse(readFileSync(inRepo(`dist/exhibits/${name}/${file}`)));
  return { ...read("exhibit.json"), ...read("rest.json").keys };
}

const exhibits = readdirSync(inRepo("static/exhibits"))
  .map(describe)
  .sort((one, other) => (one.order ?? 99) - (other.order ?? 99));

/** It goes into the site too, since the hall is photographed afterwards. */
function keep(path, bytes) {
  writeFileSync(inRepo(`static/${path}`), bytes);
  copyFileSync(inRepo(`static/${path}`), inRepo(`dist/${path}`));
}

async function letRun(visit) {
  for (let second = 0; second < SECONDS; second++) {
    await visit.tick(1, 30);
    // What is worked out in a worker, or fades in, takes real time.
    await visit.page.waitForTimeout(500);
  }
}

/** A page of this size with the exhibit at its left, as high as the page. */
async function pose(
  { name, preview = "", settings },
  size,
  distance,
  beside = "",
) {
  // A scope is smaller up close, so that its whole round tube is in the picture.
  const isTube = distance === "close" && settings.hold_ms !== undefined;
  const screen = `--tube-overflow: visible; --afterglow-screen-height: ${isTube ? 70 : 100}vh`;
  const markup = `
    <link rel="stylesheet" href="${museum.base}styles/hall.css">
    <style>::part(screen) { --tube-rim: initial }</style>
    <body style="display: flex; align-items: center; overflow: hidden; height: 100vh; ${screen}">
    <afterglow-exhibit name="${name}" console="none" distance="${distance}" height="auto" inert style="flex: none; width: 120vh"></afterglow-exhibit>
    ${beside}`;
  const visit = await museum.figures(markup, undefined, "", {
    viewport: { width: size.width / 2, height: size.height / 2 },
    deviceScaleFactor: 2,
  });
  await visit.element.evaluate((element, preview) => {
    for (const line of preview.split("\n").filter(Boolean))
      element.command(line);
  }, preview);
  await letRun(visit);
  return visit;
}

/** No two exhibits show the same picture, so only the first on each drawing is seen from the doorway. */
async function makeStillAndPoster(exhibit) {
  const folder = `exhibits/${exhibit.name}`;
  const close = await pose(exhibit, STILL, "close");
  const poster = await photograph(close.page, close.canvas, POSTER_WIDTH, 0.2);
  keep(`${folder}/poster.webp`, poster);

  const first = exhibits.find(
    ({ object }) => object?.file === exhibit.object?.file,
  );
  const { page } =
    first === exhibit ? await pose(exhibit, STILL, "doorway") : close;
  keep(`${folder}/still.webp`, await photograph(page, page, STILL.width, 0.75));
}

async function makeCard(exhibit) {
  const words = `
    <div style="padding: 0 14px 0 6px">
      <h1 style="font-size: 32px; line-height: 1.05">${exhibit.title}</h1>
      <p style="margin: 10px 0 18px; font-size: 17px; line-height: 1.25">${exhibit.subtitle}</p>
      <p style="color: var(--lit)">Afterglow</p>
    </div>`;
  const { page } = await pose(exhibit, CARD, "doorway", words);
  const card = await page.screenshot({ type: "jpeg", quality: 72 });
  keep(`exhibits/${exhibit.name}/card.jpg`, card);
}

async function photographHall(viewport, quality) {
  const visit = await museum.visit("", { viewport });
  await visit.page.waitForFunction(
    () => !document.querySelector(".preview:not([data-running])"),
    null,
    { polling: 100 },
  );
  await letRun(visit);
  return visit.page.screenshot({ type: "jpeg", quality });
}

async function makeIcon() {
  const page = await museum.newPage({ viewport: { width: 512, height: 512 } });
  await page.goto(`${museum.base}icon.svg`);
  keep("icon.png", await page.screenshot({ omitBackground: true }));
}

const named = process.argv.slice(2);
for (const exhibit of exhibits) {
  if (named.length > 0 && !named.includes(exhibit.name)) continue;
  await makeStillAndPoster(exhibit);
  await makeCard(exhibit);
}
keep("card.jpg", await photographHall(CARD, 72));
writeFileSync(
  inRepo("docs/hall.jpg"),
  await photographHall({ width: 1280, height: 800 }, 85),
);
await makeIcon();
await museum.close();
