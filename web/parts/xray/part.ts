// Lays an AGI game's hidden picture over its display: its depths, its walls, or its strokes in turn.

import type { Agi, XrayView } from "#agi";
import { all, one } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import markup from "./markup.html";

export const part: Part<Agi> = {
  markup,

  connect(root, { hardware: agi, events }) {
    const views = all<HTMLInputElement>(root, "[name=xray]");
    const strokes = one<HTMLInputElement>(root, "[name=strokes]");

    for (const radio of views)
      radio.addEventListener("input", () =>
        agi.setXray(radio.value as XrayView),
      );
    strokes.addEventListener("input", () =>
      agi.setStrokes(strokes.valueAsNumber),
    );
    events.draw(root, () => {
      const { view, progress } = agi.xray();
      for (const radio of views) radio.checked = radio.value === view;
      if (view === "strokes") strokes.valueAsNumber = Math.round(progress);
    });
  },
};
