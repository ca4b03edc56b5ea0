// While this is ticked, a press on a control box asks for a new key.

import { one } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { checkbox } from "../shared/controls.ts";

export const part: Part = {
  markup: () => checkbox("change-keys", "Change keys"),

  connect(root, { events }) {
    const box = one<HTMLInputElement>(root, "input");
    box.addEventListener("input", () =>
      events.emit("changingKeys", box.checked),
    );
    events.follow("changingKeys", (isChanging) => {
      box.checked = isChanging;
    });
  },
};
