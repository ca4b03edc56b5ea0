// An option that lays one of the manifest's overlays over the screen, and takes it off again.

import { one } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { checkbox } from "../shared/controls.ts";

interface Options {
  /** The overlay's name. */
  shows: string;
  label: string;
}

export const part: Part<unknown, Options> = {
  markup: ({ label }) => checkbox("overlay", label),

  connect(root, { exhibit: { element }, events }, { shows }) {
    const box = one<HTMLInputElement>(root, "input");
    const named = (): string[] => {
      const attribute = element.getAttribute("overlay") ?? "";
      return attribute.toLowerCase().match(/[^\s,]+/g) ?? [];
    };
    const show = (): void => {
      box.checked = named().includes(shows);
    };

    box.addEventListener("input", () => {
      const names = named().filter((name) => name !== shows);
      if (box.checked) names.push(shows);
      if (names.length > 0) element.setAttribute("overlay", names.join(" "));
      else element.removeAttribute("overlay");
    });
    events.on("attributesChanged", show);
    show();
  },
};
