// A computer's scope. Rust paints the phosphor on the canvas; this part gives it the canvas, at the
// screen's own sharpness, and holds up whatever is shown in front of it.

import type { Computer } from "#computer";
import { one } from "../../common/dom.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { connectPaper, connectPlaten } from "../shared/paper.ts";
import { connectConditions } from "../shared/readouts.ts";
import { connectScreen } from "../shared/screen.ts";
import { markup, type Options } from "./markup.ts";
import { connectPen } from "./pen.ts";

/** How many typed lines the slip and the sheet have room for. */
const SLIP_LINES = 4;
const SHEET_LINES = 60;

/** Gives the scope a pixel for each of the screen's, through resizing and zooming. */
function connectCanvas(
  canvas: HTMLCanvasElement,
  { hardware, ended }: Machine<Computer>,
): void {
  const scope = hardware.addScope(canvas);

  function resize(): void {
    const { width } = canvas.getBoundingClientRect();
    hardware.resizeScope(scope, Math.round(width * devicePixelRatio));
  }

  function followZoom(): void {
    resize();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followZoom, { once: true, signal: ended });
  }

  const sizer = new ResizeObserver(resize);
  sizer.observe(canvas);
  followZoom();
  ended.addEventListener("abort", () => {
    sizer.disconnect();
    hardware.removeScope(scope);
  });
}

/** For a program that only types, the paper stands in front of the dark scope. */
function connectSheet(sheet: HTMLElement, machine: Machine<Computer>): void {
  connectPlaten(sheet, machine, SHEET_LINES);
  machine.events.follow("equipment", (equipment) => {
    sheet.hidden = !equipment.includes("typewriter");
  });
  machine.events.on("wantsTypist", () => sheet.focus());
}

export const part: Part<Computer, Options> = {
  markup,

  connect(root, machine, options) {
    connectCanvas(one(root, "canvas"), machine);
    connectScreen(root, machine);
    connectPen(root, machine);
    connectConditions(root, machine);
    connectPaper(one(root, ".slip"), machine, SLIP_LINES);
    if (options.sheet) connectSheet(one(root, ".sheet"), machine);
  },
};
