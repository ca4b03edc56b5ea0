// The small picture that is kept with a piece of work.

import { one } from "../extra.ts";

const WIDTH = 256;
const QUALITY = 0.7;

/** At once, because a closing tab cannot wait. */
export function pictureOf(root: HTMLElement): string {
  const screen = one<HTMLCanvasElement>(root, "canvas");
  const small = document.createElement("canvas");
  // An AGI game's pixels are not square, so the shape is the one that it has on the page.
  const shape =
    screen.clientHeight / screen.clientWidth || screen.height / screen.width;
  small.width = WIDTH;
  small.height = Math.max(1, WIDTH * shape);
  const context = small.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(screen, 0, 0, small.width, small.height);
  return small.toDataURL("image/jpeg", QUALITY);
}
