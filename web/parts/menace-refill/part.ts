// A button that is there only when MENACE has run out of beads.

import type { Menace } from "#menace";
import { onButton } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { start } from "../shared/menace/commands.ts";
import { watch } from "../shared/menace/watching.ts";

export const part: Part<Menace> = {
  markup: `
    <div class="actions menace-refill" hidden>
      <button class="main" name="refill">Refill the empty boxes</button>
    </div>`,

  connect(root, machine) {
    watch(root, machine, ({ hasDied, isResting }) => {
      root.toggleAttribute("hidden", !(hasDied && isResting));
    });
    onButton(root, () => {
      // Training goes on by itself.
      const isTraining = machine.hardware.sight().opponent !== "person";
      start(machine, isTraining ? ["refill"] : ["refill", "play"]);
    });
  },
};
