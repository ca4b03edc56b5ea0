// The hidden lines and areas that say where an AGI room may be walked in.

import type { Agi, Baseline } from "#agi";
import { all, one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { PIXEL_BYTES, place, WIDTH } from "../shared/agi/room.ts";
import { type Colour, connectWipe, wipe } from "../shared/agi/wipe.ts";

/** One of the four priorities that are no depth. Each has its own pattern, as well as its colour. */
interface Control {
  name: string;
  meaning: string;
  colourAt(x: number, y: number): Colour;
}

const WHITE: Colour = [255, 255, 255];
const ORANGE: Colour = [255, 170, 40];
const BROWN: Colour = [150, 85, 0];
const PINK: Colour = [255, 110, 255];
const PURPLE: Colour = [150, 30, 170];
const AZURE: Colour = [70, 200, 255];
const NAVY: Colour = [15, 85, 150];

/** By priority. A pattern has no gaps, since a gap of one pixel would let the player through. */
const CONTROLS: Control[] = [
  { name: "Wall", meaning: "is never crossed", colourAt: () => WHITE },
  {
    name: "Barrier",
    meaning: "is a wall that can open",
    colourAt: (x, y) => ((x + y) % 6 < 4 ? ORANGE : BROWN),
  },
  {
    name: "Signal",
    meaning: "tells the game of a touch",
    colourAt: (x, y) => ((x + y) % 2 ? PINK : PURPLE),
  },
  {
    name: "Water",
    meaning: "may be out of bounds",
    colourAt: (_, y) => (y % 3 ? NAVY : AZURE),
  },
];

/** The picture shows through as a faint grey, so that the lines can be placed in it. */
const GREYS: Colour[] = Array.from({ length: 3 * 255 + 1 }, (_, sum) => {
  const level = 14 + Math.round(sum / 11);
  return [level, level, level + 6];
});

function greyAt(index: number, scene: Uint8Array): Colour {
  const at = index * PIXEL_BYTES;
  const sum = (scene[at] ?? 0) + (scene[at + 1] ?? 0) + (scene[at + 2] ?? 0);
  return GREYS[sum] ?? WHITE;
}

function paintSwatch(canvas: HTMLCanvasElement, control?: Control): void {
  const context = canvas.getContext("2d");
  if (!context || !control) return;
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      context.fillStyle = `rgb(${control.colourAt(x, y)})`;
      context.fillRect(x, y, 1, 1);
    }
  }
}

function showFeet(feet: HTMLElement, ego: Baseline | undefined): void {
  feet.hidden = !ego;
  if (!ego) return;
  place(feet, ego.x, ego.y);
  feet.style.width = `${(100 * ego.width) / WIDTH}%`;
}

const KEY = html`
  <ul class="key" part="key">
    ${CONTROLS.map(
      ({ name, meaning }) => html`
        <li><i><canvas width="10" height="${name === "Water" ? 7 : 1}"></canvas></i><span><b>${name}</b> ${meaning}</span></li>`,
    )}
    <li><i><u></u></i><span><b>Feet</b> are all that touch them</span></li>
  </ul>`;

export const part: Part<Agi, Attributes<"at">> = {
  isLive: true,
  markup: ({ attributes }) => html`
    <div class="room-figure walls">
      ${wipe("wall screen", attributes.at, html`<u class="feet"></u>`)}
      ${KEY}
    </div>`,

  connect(root, machine) {
    const swatches = all<HTMLCanvasElement>(root, ".key canvas");
    for (const [priority, swatch] of swatches.entries())
      paintSwatch(swatch, CONTROLS[priority]);

    let priorities: Uint8Array = new Uint8Array();
    connectWipe(root, machine, {
      prepare({ ego }) {
        priorities = machine.hardware.priorities();
        showFeet(one(root, ".feet"), ego);
      },
      colourAt(index, scene) {
        const priority = priorities[index] ?? 0;
        const control = priority < CONTROLS.length && CONTROLS[priority];
        if (!control) return greyAt(index, scene);
        return control.colourAt(index % WIDTH, Math.floor(index / WIDTH));
      },
    });
  },
};
