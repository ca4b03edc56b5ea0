// Asks the page around the frame for the height that shows everything. Where it is given less, the
// screen shrinks until all of it is in view, with a control.
//
// The height that is asked for depends on the frame's width, and never on its height. So no answer
// from the page can change it, and the two cannot chase each other.

import { all, one } from "../../common/dom.ts";
import { readSettings } from "./settings.ts";

/** The body's, above and below together. */
const MARGINS = 12;
/** Of the visitor's display, a browser and a page's heading take about so much. */
const TAKEN_FROM_DISPLAY = 200;
const SMALLEST_SCREEN = 260;
/** To bring a control into view, the screen shrinks to no less than this share of the frame. */
const LEAST_SHARE = 0.5;

const root = document.documentElement;

function limitScreen(height: number): void {
  root.style.setProperty(
    "--afterglow-screen-height",
    `${Math.floor(height)}px`,
  );
}

/** A frame can be taller than the window that it is in, but its screen should not be. */
function tallestScreen(): number {
  return Math.max(SMALLEST_SCREEN, screen.availHeight - TAKEN_FROM_DISPLAY);
}

/** Whatever matches and is shown, in the exhibit and in each part. */
function shown(selector: string): HTMLElement[] {
  return all(document, "afterglow-exhibit, afterglow-part")
    .flatMap(({ shadowRoot }) => (shadowRoot ? all(shadowRoot, selector) : []))
    .filter((element) => element.offsetHeight > 0);
}

/** From the top of the frame's page. */
function bottomOf(element: Element): number {
  return element.getBoundingClientRect().bottom + scrollY;
}

function keepInView(): void {
  limitScreen(Math.min(tallestScreen(), innerHeight - MARGINS));
  const [canvas] = shown("canvas[role=application]");
  const picture = canvas?.closest<HTMLElement>("[data-part]");
  if (!picture) return;
  const controls = shown("button, input, select").filter(
    (control) => !picture.contains(control),
  );
  const firstControl =
    controls.length > 0 ? Math.min(...controls.map(bottomOf)) : 0;
  const lowest = Math.max(bottomOf(picture), firstControl);
  const excess = lowest + MARGINS / 2 - innerHeight;
  if (excess <= 0) return;
  limitScreen(
    Math.max(picture.offsetHeight - excess, innerHeight * LEAST_SHARE),
  );
}

/** Lays the page out in the height that it has, and gives the height that it would like. */
function fit(): number {
  const scrolled = scrollY;
  // A scroll bar would take some of the width.
  root.style.overflowY = "hidden";
  limitScreen(tallestScreen());
  const wanted = Math.ceil(root.getBoundingClientRect().height);
  if (wanted <= innerHeight) return wanted;

  root.style.overflowY = "";
  keepInView();
  if (scrollY !== scrolled) scrollTo(scrollX, scrolled);
  return wanted;
}

/** Each kind of page heeds one of these, and ignores the rest. */
function askFor(height: number): void {
  const secret = readSettings().get("secret");
  const ours = { afterglow: 1, event: "height", detail: { height } };
  const embedly = { src: location.href, context: "iframe.resize", height };
  parent.postMessage(ours, "*");
  parent.postMessage(JSON.stringify(embedly), "*");
  if (secret)
    parent.postMessage({ message: "height", value: height, secret }, "*");
}

/** Nothing is posted while `isPrivate`. */
export function keepFitting(isPrivate: () => boolean): void {
  let asked: number | undefined;
  let timer: number | undefined;

  function update(): void {
    const wanted = fit();
    if (wanted !== asked && parent !== window && !isPrivate()) askFor(wanted);
    asked = wanted;
  }

  function askAgain(): void {
    asked = undefined;
    update();
  }

  // A turn later, since an observer must not resize what it observes.
  function updateSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(update);
  }

  new ResizeObserver(updateSoon).observe(one(document, "main"));
  addEventListener("resize", updateSoon);
  // WordPress may add its secret late, and says when it has begun to listen.
  addEventListener("hashchange", askAgain);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.message === "ready") askAgain();
  });
  // At once: WordPress hides the frame until it hears, and nothing hidden is observed.
  update();
}
