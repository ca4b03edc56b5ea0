// Lets the scope flicker as the real one did, in place of the steady view.

import type { Computer } from "#computer";
import type { Part } from "../../element/machine.ts";
import { checkbox, connectCheckbox } from "../shared/controls.ts";

export const part: Part<Computer> = {
  markup: () => checkbox("flicker", "Authentic flicker (flashes)"),

  connect(root, machine) {
    connectCheckbox(root, machine, "flicker", {
      get: () => machine.hardware.hasFlicker(),
      set: (isOn) => machine.hardware.setFlicker(isOn),
    });
  },
};
