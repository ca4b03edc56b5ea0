// The figures that run a script: <afterglow-button> when it is pressed, and <afterglow-scene> when it
// scrolls into view.

import { one } from "../../common/dom.ts";
import { type Binding, required } from "./binding.ts";

/** A scene begins once it is this far into the window, so that the reader sees it begin. */
const WELL_IN_VIEW = "-20% 0px";

export function button({ element, visit, signal, say }: Binding): void {
  const { host, events, exhibit } = visit.machine;
  const control = one(element.shadowRoot as ShadowRoot, "button");
  const script = required(element, "script", "press stop");
  let presses = 0;

  async function run(): Promise<void> {
    const press = ++presses;
    say();
    host.wakeSound();
    await exhibit.settled();
    await visit.scripts.run(script, "reader").catch(say);
    events.emit("used");
    if (press === presses) control.ariaBusy = null;
  }

  // The element marks each press, and this listener comes after its own.
  element.addEventListener("click", () => control.ariaBusy && run(), {
    signal,
  });
  if (control.ariaBusy) void run();
}

/** By machine: the scene that it last played. */
const lastScenes = new WeakMap<object, HTMLElement>();

export function scene({ element, visit, signal, say }: Binding): void {
  const { host, events, exhibit } = visit.machineUntil(signal);
  const script = required(element, "script", "start afresh");
  let hasBeenUsed = false;
  events.on("used", () => {
    hasBeenUsed = true;
  });

  async function play(): Promise<void> {
    await exhibit.settled();
    // What the reader has made of this scene is still there when they scroll back to it.
    if (signal.aborted || (hasBeenUsed && lastScenes.get(host) === element))
      return;
    lastScenes.set(host, element);
    hasBeenUsed = false;
    say();
    events.emit("leaving");
    await visit.scripts.run(script, "page");
  }

  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)?.isIntersecting) play().catch(say);
    },
    { rootMargin: WELL_IN_VIEW },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
