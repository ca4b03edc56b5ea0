// A slider for how many times the real machine's speed it runs at.

import { one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";

interface Options {
  top_speed?: number;
}

const USUAL_TOP_SPEED = 20;

export const part: Part<unknown, Options> = {
  markup: ({ top_speed = USUAL_TOP_SPEED }) => html`
    <label class="speed">
      <b class="legend">Speed</b>
      <input type="range" name="speed" aria-label="Speed, in times the real machine's" min="1" max="${top_speed}">
      <span></span>
    </label>`,

  connect(root, { host, events }) {
    const slider = one<HTMLInputElement>(root, "input");
    const reading = one(root, "span");
    let shown: number | undefined;

    function show(): void {
      const speed = host.speed();
      if (speed === shown) return;
      shown = speed;
      slider.valueAsNumber = speed;
      setText(
        reading,
        speed === 1 ? "Real" : `${Number(speed.toPrecision(3))}×`,
      );
    }

    slider.addEventListener("input", () => {
      host.setSpeed(slider.valueAsNumber);
      show();
    });
    events.draw(root, show);
  },
};
