// The keys of a computer's console, such as Stop and Read In, and any lamps that stand among them.

import type { Computer } from "#computer";
import { all, pulse } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { chosenByName } from "../shared/choosing.ts";
import { connectCommands } from "../shared/controls.ts";
import { connectLamps, signal } from "../shared/lamps.ts";

interface Options extends Attributes<"only"> {
  /** The name is the one that `press` takes. */
  keys: [name: string, label: string][];
  signals?: [name: string, label: string][];
}

function key([name, label]: [string, string]): Markup {
  return html`<button class="key" part="key" data-command="press ${name}"><i></i>${label}</button>`;
}

export const part: Part<Computer, Options> = {
  markup: ({ keys, signals = [], attributes }) => html`
    <div class="together">
      ${chosenByName(keys, ([name]) => name, attributes.only).map(key)}
      ${signals.map(([name, label]) => signal(name, label))}
    </div>`,

  connect(root, machine) {
    connectCommands(root, machine);
    connectLamps(root, machine, { isFine: false });
    // A key is seen to go down, whether a finger or a script presses it.
    machine.events.on("obeyed", (line) => {
      const pressed = all(root, ".key").find(
        ({ dataset }) => dataset.command === line,
      );
      if (pressed) pulse(pressed);
    });
  },
};
