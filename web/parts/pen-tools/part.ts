// Buttons that say what the light pen does. Each works the switches, as an operator would.

import type { Computer } from "#computer";
import { onButton } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { attempt } from "../shared/controls.ts";
import { connectConditions } from "../shared/readouts.ts";
import { markup, type Options } from "./markup.ts";

export const part: Part<Computer, Options> = {
  markup,

  connect(root, machine) {
    connectConditions(root, machine);
    onButton(root, ({ dataset }) => {
      // At once, so that the very next tap has the new tool.
      attempt(machine, () =>
        machine.host.runScriptAtOnce(dataset.script ?? ""),
      );
      machine.player.play();
    });
  },
};
