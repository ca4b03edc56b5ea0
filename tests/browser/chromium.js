// Finds Chromium, and starts it for tests.

import { createRequire } from "node:module";
import { findProgram } from "./programs.js";

// Node would first read through all of it for its exports, in each file of tests.
const { chromium } = createRequire(import.meta.url)("playwright-core");

const LOOPBACK_ONLY =
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

/** The headless shell would round each letter to whole pixels, and so break lines as no browser does. */
const TRUE_WIDTHS = "--font-render-hinting=none";

/** A smooth scroll takes real time, so it would move a page between two measurements of it. */
const INSTANT_SCROLLS = "--disable-smooth-scrolling";

/** Pages are still laid out, hit and observed, and canvases drawn. But nothing is spent on painting them. */
const UNPAINTED = [
  "--force-gpu-mem-available-mb=1",
  "--default-tile-width=1024",
  "--default-tile-height=1024",
  "--disable-gpu",
  "--enable-features=NetworkServiceInProcess2",
];

function findChromium() {
  // The shell is the same engine with no window round it, and takes about a third less processor time.
  const names = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome.exe",
  ];
  const found = process.env.CHROMIUM ?? findProgram(names);
  if (found) return found;
  throw new Error(
    "Chromium is not on PATH. Install it (apt install chromium), or set CHROMIUM to a Chrome or Chromium program.",
  );
}

/** Only a screenshot or a timing needs a browser that `paints`. */
export function launch({ paints = false } = {}) {
  const args = [LOOPBACK_ONLY, TRUE_WIDTHS, INSTANT_SCROLLS];
  if (!paints) args.push(...UNPAINTED);
  return chromium.launch({ executablePath: findChromium(), args });
}
