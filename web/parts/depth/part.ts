// The hidden screen that says how far back each pixel of an AGI room lies.

import type { Agi, Stage } from "#agi";
import { all, one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { DEPTH_CAPTION, DEPTHS, describeDepth } from "../shared/agi/depths.ts";
import { FARTHEST, PIXEL_BYTES, place } from "../shared/agi/room.ts";
import { type Colour, connectWipe, wipe } from "../shared/agi/wipe.ts";
import { largestPatches } from "./labels.ts";

/** From the back to the front. Each is lighter than the last, so their order needs no eye for colour. */
const COLOURS: Colour[] = [
  [30, 27, 66],
  [56, 44, 125],
  [60, 74, 170],
  [40, 104, 184],
  [44, 146, 196],
  [36, 172, 176],
  [58, 192, 146],
  [112, 207, 110],
  [170, 217, 84],
  [224, 222, 76],
  [253, 228, 138],
  [255, 248, 224],
];
const BLACK: Colour = [0, 0, 0];
/** From this depth on, a colour is light enough for black figures. */
const FIRST_LIGHT = 8;
/** A patch must be so many pixels across to have its number on it. */
const SMALLEST_LABELLED = 4;

const NUMBERS = html`${DEPTHS.map(
  (depth) => html`<b ${depth >= FIRST_LIGHT && "data-light"}>${depth}</b>`,
)}`;

function colourOf(depth: number): Colour {
  return COLOURS[depth - FARTHEST] ?? BLACK;
}

function areSame(one: Uint8Array, other: Uint8Array): boolean {
  for (let index = 0; index < one.length; index++) {
    if (one[index] !== other[index]) return false;
  }
  return true;
}

function showLabels(root: HTMLElement, priorities: Uint8Array): void {
  const patches = largestPatches(priorities);
  for (const [step, label] of all(root, ".labels b").entries()) {
    const patch = patches[FARTHEST + step];
    label.hidden = !patch || patch.side < SMALLEST_LABELLED;
    if (patch) place(label, patch.x, patch.y);
  }
}

function showPlayer(root: HTMLElement, { ego }: Stage): void {
  for (const [step, swatch] of all(root, ".key b").entries())
    swatch.toggleAttribute("data-player", FARTHEST + step === ego?.depth);
  setText(one(root, ".caption span"), describeDepth(ego));
}

export const part: Part<Agi, Attributes<"at">> = {
  isLive: true,
  markup: ({ attributes }) => html`
    <div class="room-figure depth">
      ${wipe("depth screen", attributes.at, html`<div class="labels" aria-hidden="true">${NUMBERS}</div>`)}
      <div class="key" part="key" role="img" aria-label="The depths run from 4, which is far and dark, to 15, which is near and light">
        <span>Far</span>${NUMBERS}<span>Near</span>
      </div>
      ${DEPTH_CAPTION}
    </div>`,

  connect(root, machine) {
    for (const numbers of all(root, ".key, .labels")) {
      for (const [step, number] of all(numbers, "b").entries())
        number.style.background = `rgb(${colourOf(FARTHEST + step)})`;
    }
    let labelled: Uint8Array = new Uint8Array();
    connectWipe(root, machine, {
      prepare(stage) {
        const priorities = machine.hardware.priorities();
        if (!areSame(priorities, labelled)) showLabels(root, priorities);
        labelled = priorities;
        showPlayer(root, stage);
      },
      colourAt: (index, scene) => colourOf(scene[index * PIXEL_BYTES + 3] ?? 0),
    });
  },
};
