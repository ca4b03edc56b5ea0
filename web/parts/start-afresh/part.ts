// A button that begins the exhibit again.

import type { Part } from "../../element/machine.ts";
import { restart } from "../../element/restarting.ts";
import { startAfresh } from "../shared/controls.ts";

export const part: Part = {
  markup: "<button data-gives-keys>Start afresh</button>",

  connect(root, machine) {
    root.addEventListener("click", () =>
      startAfresh(machine, () => restart(machine)),
    );
  },
};
