// The counter's screen: its number, on a canvas.

import type { Toy } from "#toy";
import { one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectScreen, NOTICE, PAUSE_BUTTON } from "../shared/screen.ts";

export const part: Part<Toy> = {
  markup: () =>
    html`<div><canvas tabindex="0" role="img"></canvas>${NOTICE}${PAUSE_BUTTON}</div>`,

  connect(root, machine) {
    const canvas = one<HTMLCanvasElement>(root, "canvas");
    const brush = canvas.getContext("2d") as CanvasRenderingContext2D;
    connectScreen(root, machine);
    machine.events.draw(root, () => {
      const count = `${machine.hardware.count()}`;
      canvas.ariaLabel = count;
      brush.reset();
      brush.fillStyle = "white";
      brush.fillText(count, 10, 20);
    });
  },
};
