// Chooses the noise generator of TI's own sound chip, in place of the Tandy's.

import type { Agi } from "#agi";
import type { Part } from "../../element/machine.ts";
import { checkbox, connectCheckbox } from "../shared/controls.ts";

export const part: Part<Agi> = {
  markup: () => checkbox("ti-noise", "TI's noise generator"),

  connect(root, machine) {
    connectCheckbox(root, machine, "ti-noise", {
      get: () => machine.hardware.mixer().hasTiNoise,
      set: (isOn) => machine.hardware.setTiNoise(isOn),
    });
  },
};
