// The figures that run a script: <afterglow-button> when it is pressed, and <afterglow-scene> when it
// scrolls into view.

import { one } from "../../common/dom.ts";
import { type Binding, required } from "./binding.ts";

/** A scene begins once it is this share of the way into the window, so that the reader sees it begin. */
const WAY_IN = 0.2;

export function button({ element, visit, signal, say }: Binding): void {
  const { host, events, exhibit } = visit.machine;
  const control = one(element.shadowRoot as ShadowRoot, "button");
  const script = required(element, "script", "press stop");
  let presses = 0;

  async function runIfPressed(): Promise<void> {
    if (!control.hasAttribute("data-pressed")) return;
    control.removeAttribute("data-pressed");
    control.ariaBusy = "true";
    const press = ++presses;
    say();
    host.wakeSound();
    events.emit("touched");
    await exhibit.settled();
    await visit.scripts.run(script, "reader").catch(say);
    events.emit("used");
    if (press === presses) control.ariaBusy = null;
  }

  // The element marks each press, and this listener comes after its own.
  element.addEventListener("click", runIfPressed, { signal });
  void runIfPressed();
}

/** Whether it is so near the top or the foot of its page that no scrolling brings it well into view. */
function isAtAnEnd(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const margin = WAY_IN * innerHeight;
  const { scrollHeight } = document.documentElement;
  return scrollY + bottom <= margin || scrollY + top >= scrollHeight - margin;
}

/** Tells `action` whenever the element enters or leaves the window, less this margin. */
function watch(
  element: Element,
  rootMargin: string,
  signal: AbortSignal,
  action: (isIn: boolean) => void,
): void {
  const observer = new IntersectionObserver(
    (entries) => action(entries.at(-1)?.isIntersecting ?? false),
    { rootMargin },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** By machine: the scene that it last played. */
const lastScenes = new WeakMap<object, HTMLElement>();

export function scene({ element, visit, signal, say }: Binding): void {
  const { host, events, exhibit } = visit.machineUntil(signal);
  const script = required(element, "script", "start afresh");
  let hasBeenUsed = false;
  /** It has been out of the window since it last played. */
  let hasLeft = true;
  events.on("touched", () => {
    hasBeenUsed = true;
  });

  async function play(): Promise<void> {
    await exhibit.settled();
    // What the reader has made of this scene is still there when they scroll back to it.
    const isDue = lastScenes.get(host) !== element || (hasLeft && !hasBeenUsed);
    if (signal.aborted || !isDue) return;
    lastScenes.set(host, element);
    hasBeenUsed = false;
    hasLeft = false;
    say();
    await visit.scripts.run(script, "scene");
  }

  watch(element, `-${100 * WAY_IN}% 0px`, signal, (isIn) => {
    if (isIn) play().catch(say);
  });
  watch(element, "0px", signal, (isIn) => {
    if (!isIn) hasLeft = true;
    else if (isAtAnEnd(element)) play().catch(say);
  });
}
