// The tape that has come out of the punch.

import type { Computer } from "#computer";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectCommands } from "../shared/controls.ts";
import { connectTape, PUNCH } from "../shared/tape.ts";

export const part: Part<Computer> = {
  markup: () => html`
    <div class="stack">
      <span class="legend">Punch</span>
      ${PUNCH}
      <div class="choices">
        <button data-command="punched punched.bin">Download this tape</button>
        <button data-command="tear">Tear it off</button>
      </div>
    </div>`,

  connect(root, machine) {
    connectTape(root, machine, "punch");
    connectCommands(root, machine);
  },
};
