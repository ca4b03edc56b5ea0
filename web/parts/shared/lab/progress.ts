// The game's progress, for a part that shows it in every frame.

import { type Events, isHidden } from "../../../element/events.ts";
import type { Progress } from "./events.ts";

/** Calls `show` with each new progress, unless `root` is off screen or in a shut drawer. */
export function followProgress(
  root: HTMLElement,
  events: Events,
  show: (progress: Progress | undefined) => void,
): void {
  let latest: Progress | undefined;
  function showIfSeen(): void {
    if (!isHidden(root)) show(latest);
  }

  events.follow("labProgress", (progress) => {
    // A first or a last one is rare, so even what is off screen is kept true.
    const isRare = !latest || !progress;
    latest = progress;
    if (isRare) show(latest);
    else showIfSeen();
  });
  events.on("sight", showIfSeen);
}
