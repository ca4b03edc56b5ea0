// Buttons that each put another scene in the machine, such as a maze. The visitor's own is kept first.

import type { Part } from "../../element/machine.ts";
import { keepScene } from "../../element/restarting.ts";
import {
  connectScripts,
  type ScriptButton,
  scriptButtons,
} from "../shared/controls.ts";

interface Scenes {
  label?: string;
  buttons: ScriptButton[];
}

type Key = "presets" | "asides";

interface Options extends Record<Key, Scenes> {
  /** The manifest's key that has the buttons. */
  from: Key;
}

export const part: Part<unknown, Options> = {
  markup(options) {
    const { buttons, label } = options[options.from];
    return scriptButtons(buttons, label);
  },

  connect: (root, machine) =>
    connectScripts(root, machine, () => keepScene(machine)),
};
