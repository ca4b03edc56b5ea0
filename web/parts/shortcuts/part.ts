// Buttons for an AGI game's most useful keys, such as Save, and one that raises a phone's keyboard.

import { one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectCommands } from "../shared/controls.ts";
import { keyButton } from "../shared/game.ts";
import { connectTyping, typingField } from "../shared/typing.ts";

interface Options {
  shortcuts: [label: string, key: string][];
}

export const part: Part<unknown, Options> = {
  markup: ({ shortcuts }) => html`
    <div class="choices shortcuts" data-gives-keys>
      ${shortcuts.map(([label, key]) => keyButton(key, label))}
      <button name="type">Type</button>
      ${typingField("Words for the game")}
    </div>`,

  connect(root, machine) {
    connectCommands(root, machine);
    connectTyping(root, machine);
    one(root, "[name=type]").addEventListener("click", () => {
      // A screen's field keeps the picture in view above the keyboard.
      if (machine.player.screen) machine.events.emit("raiseKeyboard");
      else one(root, "textarea").focus({ preventScroll: true });
    });
  },
};
