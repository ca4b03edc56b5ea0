// A computer's scope. Rust paints the phosphor on the canvas; this part gives it the canvas, and
// holds up whatever is shown in front of it. A region, flicker and the beam are in later/.

import type { Computer } from "#computer";
import { one } from "../../common/dom.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { connectPaper, connectPlaten } from "../shared/paper.ts";
import { connectPhosphor, type Wishes } from "../shared/phosphor.ts";
import { connectConditions } from "../shared/readouts.ts";
import { connectScreen } from "../shared/screen.ts";
import type * as Later from "./later/script.ts";
import { markup, type Options } from "./markup.ts";
import { connectPen } from "./pen.ts";

/** How many typed lines the slip and the sheet have room for. */
const SLIP_LINES = 4;
const SHEET_LINES = 60;

/** For a program that only types, the paper stands in front of the dark scope. */
function connectSheet(sheet: HTMLElement, machine: Machine<Computer>): void {
  connectPlaten(sheet, machine, SHEET_LINES);
  machine.events.follow("equipment", (equipment) => {
    sheet.hidden = !equipment.includes("typewriter");
  });
  machine.events.on("wantsTypist", () => sheet.focus());
}

async function connectLater(
  root: HTMLElement,
  machine: Machine<Computer>,
  { attributes }: Options,
  wishes: Wishes,
): Promise<void> {
  const { exhibit, ended } = machine;
  await exhibit.settled();
  const { connect, style } = await exhibit.loadScript<
    typeof Later & { style: string }
  >("parts/scope-later.js");
  if (!ended.aborted) connect(root, machine, attributes, wishes, style);
}

export const part: Part<Computer, Options> = {
  markup,

  connect(root, machine, options) {
    const { attributes } = options;
    const wishes = connectPhosphor(one(root, "canvas"), machine);
    connectScreen(root, machine);
    if (attributes.readonly === undefined) connectPen(root, machine);
    connectConditions(root, machine);
    connectPaper(one(root, ".slip"), machine, SLIP_LINES);
    if (options.sheet) connectSheet(one(root, ".sheet"), machine);

    if (
      (attributes.region ?? attributes.flicker ?? attributes.beam) === undefined
    )
      return;
    const connected = connectLater(root, machine, options, wishes);
    // A figure shows a problem in its own place. The exhibit's own screen must stay, to show it.
    const isFigure = root.getRootNode() !== machine.exhibit.element.shadowRoot;
    if (!isFigure) return void connected.catch(machine.report);
    // Or it would show the whole picture, and then jump to its region.
    if (attributes.region) root.style.visibility = "hidden";
    return connected.then(() => void root.style.removeProperty("visibility"));
  },
};
