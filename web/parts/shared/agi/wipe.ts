// The picture that a player sees, with a slider that wipes it away to show a hidden screen.

import type { Agi, Stage } from "#agi";
import { one, setProperty } from "../../../common/dom.ts";
import { html, type Markup } from "../../../common/html.ts";
import type { Machine } from "../../../element/machine.ts";
import { startingPoint } from "./attributes.ts";
import {
  CANVAS,
  connectWalking,
  followRoom,
  HEIGHT,
  OPAQUE,
  PIXEL_BYTES,
  paint,
  WIDTH,
  walkingPlace,
} from "./room.ts";

export type Colour = readonly [red: number, green: number, blue: number];

/** How a figure paints its hidden screen. */
export interface Painting {
  /** Called first, each time that the room changes. */
  prepare(stage: Stage): void;
  /** `scene` is what `Agi.scene` gives, and `index` counts its pixels. */
  colourAt(index: number, scene: Uint8Array): Colour;
}

/** `name` is the hidden screen's, `at` the figure's attribute, and `marks` lie on that screen. */
export function wipe(
  name: string,
  at: string | undefined,
  marks: Markup,
): Markup {
  const screens = html`
    <div class="framed">
      <div class="seen">${CANVAS}<span class="tag">What the player sees</span></div>
      <div class="behind">${CANVAS}${marks}<span class="tag">The ${name}</span></div>
      <i class="divider"></i>
    </div>`;
  return html`
    ${walkingPlace(`The room, with its ${name} behind it`, screens)}
    <input type="range" part="slider" value="${startingPoint(at)}" aria-label="How much of the ${name} is shown">`;
}

export function connectWipe(
  root: HTMLElement,
  machine: Machine<Agi>,
  painting: Painting,
): void {
  const picture = one(root, ".picture");
  const slider = one<HTMLInputElement>(root, "[type=range]");
  const seen = new ImageData(WIDTH, HEIGHT);
  const behind = new ImageData(WIDTH, HEIGHT);

  const slide = (): void =>
    setProperty(picture, "--wiped", slider.valueAsNumber);
  slider.addEventListener("input", slide);
  slide();

  connectWalking(picture, one(root, ".seen canvas"), machine);
  followRoom(root, machine, (stage) => {
    const scene = machine.hardware.scene();
    painting.prepare(stage);
    seen.data.set(scene);
    for (let index = 0; index < WIDTH * HEIGHT; index++) {
      const colour = painting.colourAt(index, scene);
      const at = index * PIXEL_BYTES;
      behind.data[at] = colour[0];
      behind.data[at + 1] = colour[1];
      behind.data[at + 2] = colour[2];
      behind.data[at + 3] = OPAQUE;
      seen.data[at + 3] = OPAQUE;
    }
    paint(one(root, ".seen canvas"), seen);
    paint(one(root, ".behind canvas"), behind);
  });
}
