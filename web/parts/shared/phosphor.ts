// Lends Rust a canvas to paint the phosphor on, for as long as that canvas can be seen.

import type { Computer } from "#computer";
import { isHidden } from "../../element/events.ts";
import type { Machine } from "../../element/machine.ts";

/** At this speed and below, frames come too seldom to flash, and the steady view would hide the beam's work. */
const SLOW_MOTION = 0.02;
/** The picture that a canvas keeps while it cannot be seen is so many pixels wide at most. */
const STILL_WIDTH = 512;

/** What a canvas wants of the picture. Its part may change these at any time. */
export interface Wishes {
  flickers: boolean;
  mostPixels: number;
}

export function isSlowMotion({ host }: Machine): boolean {
  return host.speed() <= SLOW_MOTION;
}

/** A small copy costs little memory, and serves for printing and for the picture of a kept visit. */
function shrinkToStill(canvas: HTMLCanvasElement): void {
  if (canvas.width <= STILL_WIDTH) return;
  const still = new OffscreenCanvas(STILL_WIDTH, STILL_WIDTH);
  const context = still.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(canvas, 0, 0, STILL_WIDTH, STILL_WIDTH);
  canvas.width = STILL_WIDTH;
  canvas.height = STILL_WIDTH;
  canvas.getContext("2d")?.drawImage(still, 0, 0);
}

/** Gives the canvas a pixel for each of the screen's, through resizing and zooming. */
export function connectPhosphor(
  canvas: HTMLCanvasElement,
  machine: Machine<Computer>,
): Wishes {
  const { hardware, events, ended } = machine;
  const wishes = { flickers: false, mostPixels: Infinity };
  // The first to ask settles what kind of canvas it is. An opaque one takes a patch sooner.
  canvas.getContext("2d", { alpha: false });
  let width = 0;
  /** What Rust has been told, while it has the canvas. */
  let lent: { id: number; pixels: number; flickers: boolean } | undefined;

  function lend(pixels: number): void {
    const flickers = wishes.flickers || isSlowMotion(machine);
    if (lent?.pixels === pixels && lent.flickers === flickers) return;
    lent = { id: lent?.id ?? hardware.addScope(canvas), pixels, flickers };
    hardware.adjustScope(lent.id, pixels, flickers);
  }

  function takeBack(): void {
    const id = lent?.id;
    lent = undefined;
    if (id) hardware.removeScope(id);
  }

  function update(): void {
    if (width > 0 && !isHidden(canvas)) {
      lend(Math.min(wishes.mostPixels, Math.round(width * devicePixelRatio)));
    } else if (lent) {
      takeBack();
      shrinkToStill(canvas);
    }
  }

  function resize(): void {
    width = canvas.getBoundingClientRect().width;
    update();
  }

  function followZoom(): void {
    resize();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followZoom, { once: true, signal: ended });
  }

  followZoom();
  if (!lent) {
    // One that begins out of sight has its still too.
    lend(STILL_WIDTH);
    update();
  }
  for (const kind of ["beforeFrame", "changed", "sight"] as const)
    events.on(kind, update);
  const sizer = new ResizeObserver(resize);
  sizer.observe(canvas);
  // The machine is freed only after its parts have ended.
  ended.addEventListener("abort", () => {
    sizer.disconnect();
    takeBack();
  });
  return wishes;
}
