// What the figures of a room's picture share: its size, when to paint it, and walking about in it.

import type { Agi, Stage } from "#agi";
import { html, type Markup } from "../../../common/html.ts";
import type { Machine } from "../../../element/machine.ts";
import { attempt } from "../controls.ts";

export const WIDTH = 160;
export const HEIGHT = 168;
/** The depths, from the back to the front. */
export const FARTHEST = 4;
export const NEAREST = 15;
/** Red, green, blue, and then opacity or depth. */
export const PIXEL_BYTES = 4;
export const OPAQUE = 255;

const DISPLAY_HEIGHT = 200;
/** A game that is sped up is painted no more often than one at its own 20 cycles a second. */
const LEAST_GAP_MS = 45;

export const CANVAS = html`<canvas width="${WIDTH}" height="${HEIGHT}"></canvas>`;

/** The frame of a picture in which the player can walk. */
export function walkingPlace(description: string, inside: Markup): Markup {
  const label = `${description}. The keys go to the game, and a tap walks there.`;
  return html`<div class="picture" part="picture" role="application" tabindex="0" aria-label="${label}">${inside}</div>`;
}

export function paint(canvas: HTMLCanvasElement, image: ImageData): void {
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Puts an element at a pixel of the picture that it is in. */
export function place(element: HTMLElement, x: number, y: number): void {
  element.style.left = `${(100 * x) / WIDTH}%`;
  element.style.top = `${(100 * y) / HEIGHT}%`;
}

/** Calls `show` now, and whenever the room may look different while `root` can be seen. */
export function followRoom(
  root: HTMLElement,
  { host, hardware, events, player }: Machine<Agi>,
  show: (stage: Stage) => void,
): void {
  let shown: number | undefined;
  let shownAtMs = Number.NEGATIVE_INFINITY;

  function look(): void {
    const isTooSoon = host.played() - shownAtMs < LEAST_GAP_MS;
    if (isTooSoon && player.isPlaying) return;
    const stage = hardware.stage();
    if (stage.edition === shown) return;
    shown = stage.edition;
    shownAtMs = host.played();
    show(stage);
  }

  events.draw(root, look);
  // The last frame may have come too soon.
  events.on("paused", (isPaused) => {
    if (isPaused) look();
  });
}

/** Gives the game the keys of a `walkingPlace`, and the taps on `ground`, which shows the picture. */
export function connectWalking(
  frame: HTMLElement,
  ground: HTMLElement,
  machine: Machine<Agi>,
): void {
  const { hardware: agi, player } = machine;

  ground.addEventListener("click", ({ offsetX, offsetY }) => {
    const row = (HEIGHT * offsetY) / ground.clientHeight;
    const y = ((agi.stage().top ?? 0) + row) / DISPLAY_HEIGHT;
    attempt(machine, () => agi.tap(offsetX / ground.clientWidth, y, false));
    player.play();
  });
  for (const kind of ["keydown", "keyup"] as const) {
    frame.addEventListener(kind, (event) => {
      attempt(machine, () => agi.key(event));
      if (event.defaultPrevented) player.play();
    });
  }
  frame.addEventListener("blur", () => {
    // Taking it out of the page also takes the focus from it.
    if (!machine.ended.aborted) attempt(machine, () => agi.letGo());
  });
}
