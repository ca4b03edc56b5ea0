// Where an AGI game's time has gone.

import type { Agi } from "#agi";
import { all, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import { minutesAndSeconds } from "../../common/words.ts";
import type { Part } from "../../element/machine.ts";

/** In the interpreter's order. */
const CATEGORIES = ["Play", "Cutscenes", "Motor", "Data", "Room loading"];

export const part: Part<Agi> = {
  markup: () => html`
    <dl class="times">
      ${CATEGORIES.map((name) => html`<div><dt class="legend">${name}</dt><dd data-time></dd></div>`)}
    </dl>`,

  connect(root, { hardware, events }) {
    const cells = all(root, "dd");
    events.draw(root, () => {
      const times = hardware.times();
      for (const [index, cell] of cells.entries())
        setText(cell, minutesAndSeconds(times[index] ?? 0));
    });
  },
};
