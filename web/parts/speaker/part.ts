// Turns the console's loudspeaker on and off.

import type { Part } from "../../element/machine.ts";
import { checkbox, connectCheckbox } from "../shared/controls.ts";

export const part: Part = {
  markup: () => checkbox("sound", "Console speaker"),

  connect(root, machine) {
    connectCheckbox(root, machine, "sound", {
      get: () => machine.host.hasSound(),
      set: (isOn) => machine.host.setSound(isOn),
    });
  },
};
