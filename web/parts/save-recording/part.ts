// A button that saves all that has happened, as a file.

import type { Part } from "../../element/machine.ts";
import { attempt } from "../shared/controls.ts";

export const part: Part = {
  markup: "<button>Save a recording</button>",

  connect(root, machine) {
    const command = `record ${machine.exhibit.name}.afterglow`;
    root.addEventListener("click", () =>
      attempt(machine, () => machine.host.obey(command)),
    );
  },
};
