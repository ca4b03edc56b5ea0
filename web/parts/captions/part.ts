// Says what a computer's program is doing: the first of the manifest's captions whose condition holds.

import type { Computer } from "#computer";
import { one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";

interface Options {
  captions: { when: string; text: string }[];
}

/** In an embed, the style sheet keeps room for this one. */
function longest(captions: Options["captions"]): string {
  const texts = captions.map(({ text }) => text);
  return texts.sort((one, other) => other.length - one.length)[0] ?? "";
}

export const part: Part<Computer, Options> = {
  markup: ({ captions }) =>
    html`<div class="captions" part="caption" aria-live="polite" data-longest="${longest(captions)}"><p></p></div>`,

  connect(root, { hardware, events }, { captions }) {
    const words = one(root, "p");
    events.draw(root, () => {
      const caption = captions.find(({ when }) => hardware.holds(when));
      setText(words, caption?.text ?? "");
    });
  },
};
