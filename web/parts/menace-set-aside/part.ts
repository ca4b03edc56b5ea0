// The bar that is there while the visitor's own boxes are set aside, and brings them back.

import { one, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { connectButtons } from "../shared/menace/commands.ts";

export const part: Part = {
  markup: `
    <div class="choices menace-set-aside" hidden>
      <p role="status"></p>
      <button name="back">Back to my own boxes</button>
      <button name="keep">Keep these instead</button>
    </div>`,

  connect(root, machine) {
    const { events, keeping } = machine;

    /** `about` says what is on the wall. */
    function explain(about = ""): void {
      setText(
        one(root, "p"),
        `${about} Your other boxes are set aside.`.trim(),
      );
    }

    explain();
    events.on("loaded", () => explain());
    events.on("newBoxes", ({ about }) => explain(about));
    events.follow("setAside", (isSetAside) => {
      root.hidden = !isSetAside;
    });
    connectButtons(root, machine, {
      async back(): Promise<void> {
        const keeper = await keeping.keeper();
        await keeper.goBack();
      },
      async keep(): Promise<void> {
        const keeper = await keeping.keeper();
        keeper.settle();
      },
    });
  },
};
