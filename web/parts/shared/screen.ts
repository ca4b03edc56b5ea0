// What every screen has: notices in front of it, a pause button, and a touch that ends a pause.

import { onButton, one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";

export const NOTICE = html`<div class="notice" role="alert" data-gives-keys><p></p><button>OK</button></div>`;
export const PAUSE_BUTTON = html`<button class="pause" aria-label="Pause"></button>`;

function connectNotice(
  notice: HTMLElement,
  { exhibit, events, report }: Machine,
): void {
  const words = one(notice, "p");
  events.follow("notice", (news) => {
    if (news) exhibit.showProblem(words, news);
    else words.replaceChildren();
    notice.toggleAttribute("data-on", news !== undefined);
  });
  // Any of its buttons takes it down, before a retry can put up another.
  notice.addEventListener(
    "click",
    (click) => {
      if ((click.target as Element).closest("button")) report();
    },
    { capture: true },
  );
}

function connectPauseButton(
  button: HTMLElement,
  { events, player }: Machine,
): void {
  events.follow("paused", (isPaused) => {
    button.toggleAttribute("data-paused", isPaused);
    button.ariaLabel = isPaused ? "Play" : "Pause";
  });
  onButton(button, () => (player.paused ? player.play() : player.pause()));
}

/** `root` holds a canvas, `NOTICE` and `PAUSE_BUTTON`. */
export function connectScreen(root: HTMLElement, machine: Machine): void {
  root.part.add("screen");
  connectNotice(one(root, ".notice"), machine);
  connectPauseButton(one(root, ".pause"), machine);

  const canvas = one<HTMLCanvasElement>(root, "canvas");
  machine.player.addScreen(canvas, machine.ended);
  // A touch or a key can do nothing unless time passes.
  canvas.addEventListener("pointerdown", () => machine.player.play());
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== "Tab") machine.player.play();
  });
}

/** Where a pointer is, in shares of a canvas's width and height from its top left. */
export function shareUnder(
  event: MouseEvent,
  canvas: HTMLElement,
): { x: number; y: number } {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return {
    x: (event.clientX - left) / width,
    y: (event.clientY - top) / height,
  };
}
