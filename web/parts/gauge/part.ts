// One word of a computer's memory, as a bar and a number.

import type { Computer } from "#computer";
import { one, setProperty, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";

interface Options {
  gauge: { label: string; number: string; full: number };
}

export const part: Part<Computer, Options> = {
  markup: ({ gauge }) =>
    html`<div class="gauge"><span class="legend">${gauge.label}</span><span class="level"></span></div>`,

  connect(root, { hardware, events }, { gauge }) {
    const level = one(root, ".level");
    let shown: number | undefined;
    events.draw(root, () => {
      const value = hardware.signed(gauge.number);
      if (value === shown) return;
      shown = value;
      setText(level, `${value}`);
      setProperty(level, "--percent", Math.trunc((100 * value) / gauge.full));
    });
  },
};
