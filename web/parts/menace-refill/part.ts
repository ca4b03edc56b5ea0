// A button for when MENACE has run out of beads. In a room, it is there only then.

import type { Menace } from "#menace";
import { onButton, one } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { start } from "../shared/menace/commands.ts";
import { isFigure } from "../shared/menace/figure.ts";
import { watch } from "../shared/menace/watching.ts";

export const part: Part<Menace> = {
  markup: `
    <div class="actions menace-refill" hidden>
      <button class="main" name="refill">Refill the empty boxes</button>
    </div>`,

  connect(root, machine) {
    const button = one<HTMLButtonElement>(root, "button");
    watch(root, machine, ({ hasDied, isResting }) => {
      button.disabled = !(hasDied && isResting);
      root.hidden = button.disabled && !isFigure(root);
    });
    onButton(root, () => {
      // Training goes on by itself.
      const isTraining = machine.hardware.sight().opponent !== "person";
      start(machine, isTraining ? ["refill"] : ["refill", "play"]);
    });
  },
};
