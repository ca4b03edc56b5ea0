// Asks the page around the frame for the height that shows everything. Where it is given less, the
// screen shrinks until all of it is in view, with a control.
//
// The height that is asked for depends on the frame's width, and never on its height. So no answer
// from the page can change it, and the two cannot chase each other.

import { all, one } from "../../common/dom.ts";
import { readSettings } from "./settings.ts";

/** Under the lowest thing that must be in view. */
const MARGIN = 6;
/** To bring a control into view, the screen shrinks to no less than this share of the frame. */
const LEAST_SHARE = 0.4;
/** A screen's housing, and words that wrap, may take back some of what it gives up. */
const TRIES = 3;

const root = document.documentElement;

/** `initial` leaves it as it would be in any post. */
function limitScreen(height: string): void {
  root.style.setProperty("--afterglow-screen-height", height);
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

/** How far below the frame the screen ends, or else the first control. */
function excessOf(picture: HTMLElement): number {
  const controls = shown("button, input, select").filter(
    (control) => !picture.contains(control),
  );
  const firstControl =
    controls.length > 0 ? Math.min(...controls.map(bottomOf)) : 0;
  return Math.max(bottomOf(picture), firstControl) + MARGIN - innerHeight;
}

function keepInView(): void {
  const [canvas] = shown("canvas[role=application]");
  const picture = canvas?.closest<HTMLElement>("[data-part]");
  if (!picture) return;
  let limit = picture.offsetHeight;
  for (let tried = 0; tried < TRIES; tried++) {
    const excess = excessOf(picture);
    if (excess <= 0) return;
    limit = Math.max(limit - excess, innerHeight * LEAST_SHARE);
    limitScreen(`${Math.floor(limit)}px`);
  }
}

/** Lays the page out in the height that it has, and gives the height that it would like. */
function fit(): number {
  const scrolled = scrollY;
  // A scroll bar would take some of the width.
  root.style.overflowY = "hidden";
  limitScreen("initial");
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
