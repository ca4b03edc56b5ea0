// Says what a computer's program is doing: the first of the manifest's captions whose condition holds.

import type { Computer } from "#computer";
import { one, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";

interface Options {
  captions: { when: string; text: string }[];
}

export const part: Part<Computer, Options> = {
  markup: '<div class="captions" aria-live="polite"><p></p></div>',

  connect(root, { hardware, events }, { captions }) {
    const words = one(root, "p");
    events.draw(root, () => {
      const caption = captions.find(({ when }) => hardware.holds(when));
      setText(words, caption?.text ?? "");
    });
  },
};
