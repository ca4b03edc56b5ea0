// The Tandy's three voices and its noise: each can be watched, and heard alone.

import type { Agi } from "#agi";
import { all, onButton, one, setAttribute } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { connectCheckbox } from "../shared/controls.ts";
import { markup } from "./markup.ts";

const SILENCE = "M0 0H99";

export const part: Part<Agi> = {
  markup,

  connect(root, machine) {
    const { host, hardware: agi, events } = machine;
    const buttons = all(root, ".traces button");
    const paths = all(root, "[data-trace]");
    const volume = one<HTMLInputElement>(root, "[name=volume]");

    function show(): void {
      const mixer = agi.mixer();
      if (volume.valueAsNumber !== mixer.volume)
        volume.valueAsNumber = mixer.volume;
      for (const [voice, button] of buttons.entries())
        setAttribute(button, "aria-pressed", voice === mixer.solo);
      const traces = agi.traces();
      for (const [voice, path] of paths.entries())
        setAttribute(path, "d", traces?.[voice] ?? SILENCE);
    }

    onButton(root, (button) => {
      const voice = Number(button.value);
      agi.setSolo(agi.mixer().solo === voice ? undefined : voice);
      show();
    });
    volume.addEventListener("input", () => agi.setVolume(volume.valueAsNumber));
    connectCheckbox(root, machine, "mute", {
      get: () => !host.hasSound(),
      set: (isMuted) => host.setSound(!isMuted),
    });
    connectCheckbox(root, machine, "pc-speaker", {
      get: () => agi.mixer().isPcSpeaker,
      set: (isOn) => agi.setPcSpeaker(isOn),
    });
    events.draw(root, show);
  },
};
