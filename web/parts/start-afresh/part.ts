// A button that begins the exhibit again.

import type { Part } from "../../element/machine.ts";
import { startAfresh } from "../shared/controls.ts";

interface Options {
  /** With none, a fresh machine is switched on, and opens as the exhibit did. */
  restart?: string;
  settings: { model: string };
}

export const part: Part<unknown, Options> = {
  markup: "<button data-gives-keys>Start afresh</button>",

  connect(root, machine, { restart: command, settings }) {
    function restart(): void {
      if (command) machine.host.obey(command);
      else machine.host.powerOn(settings.model);
    }

    root.addEventListener("click", () => startAfresh(machine, restart));
  },
};
