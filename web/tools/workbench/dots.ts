// A click on a dot of the scope finds the instruction that lit it.

import { one } from "../../common/dom.ts";
import type { Bench } from "./bench.ts";
import { optionsOf } from "./options.ts";

/** The share of the canvas that the plotting area takes. */
const PLOTTED = 0.92;

/** `room` holds the scope. */
export function connectDots(
  { machine, panel, listing, stops }: Bench,
  room: HTMLElement,
): void {
  const checkbox = one<HTMLInputElement>(panel, "[name=dots]");
  // Where there is no light pen, a click has no other use.
  checkbox.checked = optionsOf(machine).settings.pen === "none";

  function findDot(event: PointerEvent): void {
    const { screen } = machine.player;
    if (panel.hidden || !checkbox.checked || event.target !== screen) return;
    // The light pen must not see it.
    event.stopImmediatePropagation();
    const share = (offset: number): number =>
      ((2 * offset) / screen.clientWidth - 1) / PLOTTED;
    const address = stops.plotter(share(event.offsetX), -share(event.offsetY));
    if (address === undefined) listing.say("No dot has been lit there lately.");
    else listing.say(`That dot was drawn at ${listing.pointAt(address)}.`);
  }

  room.addEventListener("pointerdown", findDot, { capture: true });
}
