// Has an AGI game load its rooms at the speed of a floppy disk.

import type { Agi } from "#agi";
import { setAttribute } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { attempt } from "../shared/controls.ts";

export const part: Part<Agi> = {
  markup: '<button aria-pressed="false">Load from a floppy disk</button>',

  connect(root, machine) {
    const agi = machine.hardware;
    root.addEventListener("click", () =>
      attempt(machine, () => agi.setFloppy(!agi.condition().hasFloppy)),
    );
    machine.events.draw(root, () =>
      setAttribute(root, "aria-pressed", agi.condition().hasFloppy),
    );
  },
};
