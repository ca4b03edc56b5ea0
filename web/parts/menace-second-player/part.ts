// An option to see the boxes of the second MENACE, which the first can be trained against.

import { one } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { checkbox } from "../shared/controls.ts";
import { FIRST_PLAYER, SECOND_PLAYER } from "../shared/menace/events.ts";

export const part: Part = {
  markup: () => checkbox("second", "Show the second player's 289"),

  connect(root, { events }) {
    const box = one<HTMLInputElement>(root, "input");
    box.addEventListener("input", () => {
      events.emit("sideChosen", box.checked ? SECOND_PLAYER : FIRST_PLAYER);
    });
    events.follow("sideChosen", (side) => {
      box.checked = side === SECOND_PLAYER;
    });
  },
};
