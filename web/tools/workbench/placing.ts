// Where the workbench stands: beside the room, or in it under the bar, with the scope held in view.

import {
  moveTo,
  putUnderBar,
  reveal,
  whenTurned,
} from "../../element/panel.ts";
import { holdPictureAfresh } from "../../element/view.ts";
import type { Bench } from "./bench.ts";

/** A desk of so many pixels has room for both. style.css has the same figure. */
const SIDE_BY_SIDE = 900;

function place({ desk, panel }: Bench): void {
  if (desk.element.clientWidth >= SIDE_BY_SIDE) moveTo(panel, desk.element);
  else putUnderBar(desk, panel);
}

export function showBench(bench: Bench): void {
  place(bench);
  bench.listing.editor();
  reveal(bench.desk, bench.panel);
}

/** A tablet may be turned while the workbench is open. */
export function followWidth(bench: Bench): void {
  const { desk, panel, machine } = bench;
  function rearrange(): void {
    if (panel.hidden) return;
    place(bench);
    holdPictureAfresh(desk);
  }
  whenTurned(machine, rearrange);
}
