// The small picture that is kept with a piece of work.

import type { Store } from "../../store/store.ts";
import { newestOf, type Work } from "../../store/work.ts";

const WIDTH = 256;
const JPEG_QUALITY = 0.7;

/** A data URL. It is made at once, because a closing tab cannot wait. */
export function pictureOf(screen?: HTMLCanvasElement): string | undefined {
  if (!screen) return undefined;
  // An AGI game's pixels are not square, so the shape is the one that it has on the page.
  const shapeOnPage = screen.clientHeight / screen.clientWidth;
  const shape = shapeOnPage || screen.height / screen.width;
  const small = document.createElement("canvas");
  small.width = WIDTH;
  small.height = Math.max(1, WIDTH * shape);
  const context = small.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(screen, 0, 0, small.width, small.height);
  return small.toDataURL("image/jpeg", JPEG_QUALITY);
}

/** Shows a work's latest picture in a hidden image, if it has one that can be read. */
export async function showPicture(
  image: HTMLImageElement,
  store: Store,
  work: Work,
): Promise<void> {
  const content = await store.read(newestOf(work).id).catch(() => undefined);
  if (!content?.picture) return;
  image.src = content.picture;
  image.hidden = false;
}
