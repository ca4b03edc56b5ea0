// Puts a visitor's own file in the reader.

import type { Computer } from "#computer";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import {
  checkbox,
  connectCheckbox,
  connectPickers,
  filePicker,
} from "../shared/controls.ts";
import { mountFile } from "../shared/own-tapes.ts";

export const part: Part<Computer> = {
  markup: () => html`
    <div class="stack">
      <span class="legend">Reader</span>
      <div class="choices">
        ${filePicker("load", "Load and start a tape")}
        ${filePicker("mount", "Only mount a tape")}
        ${checkbox("true-reader", "True reader speed")}
      </div>
    </div>`,

  connect(root, machine) {
    const computer = machine.hardware;
    connectPickers(root, machine, "load");
    connectPickers(root, machine, "mount", (file) => mountFile(machine, file));
    connectCheckbox(root, machine, "true-reader", {
      get: () => computer.hasTrueReaderSpeed(),
      set: (isOn) => computer.setTrueReaderSpeed(isOn),
    });
  },
};
